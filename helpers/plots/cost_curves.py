"""The training cost and the validation cost over the epochs."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import GREEN, PURPLE, log_axis, moving_line, moving_marks

HIGHEST_COST = 5


def place_of(epochs: Array | float) -> Array:
    """Return the x at which these `epochs` are drawn.

    The scale is logarithmic, so that the axis need not grow, but it has a place for epoch 0.
    """
    return np.asarray(np.log10(1 + np.asarray(epochs)))


class CostCurves:
    """The training cost and the validation cost. A cost beyond the axis is drawn on its edge.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    most_epochs : int
        The last epoch that the x axis has room for.
    lowest : float
        The lowest cost that the logarithmic y axis has room for.
    """

    def __init__(self, axes: Axes, most_epochs: int, lowest: float = 0.001) -> None:
        self._lowest = lowest
        ticks = np.array([0, 10, 100, min(most_epochs, 1000)])
        axes.set_xticks(place_of(ticks), map(str, ticks), fontsize=8)
        axes.set(xlim=(-0.12, place_of(most_epochs) + 0.1), xlabel=_("epochs"))
        log_axis(axes, "y", 0.85 * lowest, 1.1 * HIGHEST_COST, _("mean cost"))
        self._curves = [
            moving_line(axes, color=GREEN, linewidth=1.4, label=_("training")),
            moving_line(axes, color=PURPLE, linewidth=1.4, dashes=(3, 1), label=_("validation")),
        ]
        self._marks = [
            moving_marks(axes, color=GREEN, markersize=7),
            moving_marks(axes, "s", color=PURPLE, markersize=6),
        ]

    def update(self, costs: Array, now: int) -> None:
        """Draw both curves, and mark one epoch on them.

        Parameters
        ----------
        costs : array of shape (epochs, 2)
            The training cost and the validation cost of each epoch, from epoch 0 on.
        now : int
            The epoch to mark.
        """
        places = place_of(np.arange(len(costs), dtype=float))
        clipped = costs.clip(self._lowest, HIGHEST_COST)
        for curve, mark, heights in zip(self._curves, self._marks, clipped.T, strict=True):
            curve.set_data(places, heights)
            mark.set_data([places[now]], [heights[now]])
