"""The steps that momentum needs in a ravine, for every pair of η and γ."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.contours import ContourMap
from helpers.plots.style import GREY, INK, legend_above, moving_marks

LEVELS = (15, 25, 35, 50, 100, 200)


class SettingsMap:
    """The horizontal coordinate is log₁₀ η."""

    def __init__(self, axes: Axes, lowest: float, highest: float) -> None:
        axes.set(xlim=np.log10([lowest, highest]), ylim=(0, 1))
        axes.set(xlabel=_("learning rate η"), ylabel=_("momentum γ"))
        axes.set_xticks(np.log10(ticks := [0.01, 0.03, 0.1, 0.3]), map(str, ticks))
        self._map = ContourMap(axes, LEVELS, _("steps"), cells=64)
        self._unstable = Polygon([(0, 0)], animated=True, zorder=2, label=_("unstable"))
        self._unstable.set(facecolor="white", edgecolor=GREY, hatch="///", linewidth=1)
        axes.add_patch(self._unstable)
        self._best = moving_marks(axes, "*", markersize=13, label=_("best"), clip_on=False)
        self._yours = moving_marks(axes, markersize=12, label=_("yours"), clip_on=False)
        self._yours.set(markerfacecolor="none", markeredgecolor=INK, markeredgewidth=1.5)
        legend_above(axes, 3)

    def settings(self) -> tuple[Array, Array]:
        """η and γ for each cell, indexed [γ, η]."""
        power, gamma = np.meshgrid(*self._map.grid())
        return 10**power, gamma

    def show_ravine(self, steps: Array, L: float, best: tuple[float, float]) -> None:
        self._map.set_heights(steps)
        gamma = np.linspace(0, 1, 20)
        limit = np.column_stack([np.log10(2 * (1 + gamma) / L), gamma])
        self._unstable.set_xy([*limit, (1, 1), (1, 0)])
        self._best.set_data([np.log10(best[0])], [best[1]])

    def mark(self, eta: float, gamma: float) -> None:
        self._yours.set_data([np.log10(eta)], [gamma])
