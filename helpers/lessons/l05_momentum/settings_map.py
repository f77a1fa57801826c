"""A map of the steps that momentum needs in a ravine, for every pair of η and γ."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from helpers.arrays import Array
from helpers.language import _
from helpers.lessons.l05_momentum.ravine_descent import steps_for_each_setting
from helpers.networks.optimizers import best_momentum
from helpers.plots.contours import ContourMap
from helpers.plots.style import GREY, INK, legend_above, moving_marks

LEVELS = (15, 25, 35, 50, 100, 200)  # numbers of steps that get a contour line
ETA_TICKS = (0.01, 0.03, 0.1, 0.3)


class SettingsMap:
    """The steps needed, as a contour map over log₁₀ η (horizontal) and γ (vertical).

    Parameters
    ----------
    axes : Axes
        Gets the map.
    lowest_eta, highest_eta : float
        The learning rates at its left and its right edge.
    """

    def __init__(self, axes: Axes, lowest_eta: float, highest_eta: float) -> None:
        axes.set(xlim=np.log10([lowest_eta, highest_eta]), ylim=(0, 1))
        axes.set(xlabel=_("learning rate η"), ylabel=_("momentum γ"))
        axes.set_xticks(np.log10(ETA_TICKS), [str(tick) for tick in ETA_TICKS])
        self._map = ContourMap(axes, LEVELS, _("steps"), cells=64)
        self._unstable = Polygon([(0, 0)], animated=True, zorder=2, label=_("unstable"))
        self._unstable.set(facecolor="white", edgecolor=GREY, hatch="///", linewidth=1)
        axes.add_patch(self._unstable)
        self._best = moving_marks(axes, "*", markersize=13, label=_("best"), clip_on=False)
        self._chosen = moving_marks(axes, markersize=12, label=_("yours"), clip_on=False)
        self._chosen.set(markerfacecolor="none", markeredgecolor=INK, markeredgewidth=1.5)
        legend_above(axes, 3)

    def show_ravine(self, L: float, start: Array) -> None:
        """Compute and show the map for the steep curvature `L` and the first weights `start`."""
        log_eta, gamma = np.meshgrid(*self._map.grid())
        steps = steps_for_each_setting(10**log_eta, gamma, L, start, steps=max(LEVELS))
        self._map.set_heights(steps)
        self._hatch_unstable_region(L)
        best_eta, best_gamma = best_momentum(1, L)
        self._best.set_data([np.log10(best_eta)], [best_gamma])

    def mark(self, eta: float, gamma: float) -> None:
        """Put the ring on the learning rate `eta` and the momentum `gamma`."""
        self._chosen.set_data([np.log10(eta)], [gamma])

    def _hatch_unstable_region(self, L: float) -> None:
        gamma = np.linspace(0, 1, 20)
        largest_stable_eta = 2 * (1 + gamma) / L
        border = np.column_stack([np.log10(largest_stable_eta), gamma])
        corners_beyond_right_edge = [(1, 1), (1, 0)]
        self._unstable.set_xy([*border, *corners_beyond_right_edge])
