"""A horizontal bar for the cost of each example."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.plane import Points
from helpers.plots.style import CLASS_LOOKS, GREY, moving_line

COST_ON_BOUNDARY = 0.5  # ½(t − a)² at a = 0
OPTIONAL_GAP = 0.6  # above the optional rows, in units of the distance between two bars


class CostBars:
    """A bar for each row, signal above background, which ends in the marker of its class.

    Parameters
    ----------
    axes : Axes
        Gets the bars.
    data : Dataset
        All rows that may ever have a bar.
    usual_rows : int
        The number of rows that always have one. Those after them are optional, and stand apart
        at the bottom.
    """

    def __init__(self, axes: Axes, data: Dataset, usual_rows: int) -> None:
        self._axes = axes
        self._t = data.t
        self._positions = _bar_positions(data.t, usual_rows)
        axes.set_yticks(self._positions, data.row_names, parse_math=False)
        for name in axes.get_yticklabels()[usual_rows:]:
            name.set_fontstyle("italic")
        axes.set_ylim(self._positions.max() + 0.7, -0.7)
        axes.set_xlabel(_("cost of the animal, Cₓ"))
        axes.locator_params(axis="x", nbins=5, steps=[1, 2, 5, 10])
        axes.tick_params(axis="y", length=0, labelsize=8)
        axes.spines["left"].set_visible(False)
        self._bars = {
            target: moving_line(axes, color=look["color"], linewidth=4, solid_capstyle="butt")
            for target, look in CLASS_LOOKS.items()
        }
        self._tips = Points(axes)

    def mark_verdicts(self) -> None:
        """Mark the cost beyond which the squared error means a wrong verdict."""
        self._axes.axvline(COST_ON_BOUNDARY, color=GREY, linewidth=1, linestyle=":")
        on_top = {"va": "bottom", "transform": self._axes.get_xaxis_transform()}
        self._axes.text(0.44, 1.005, _("correct"), on_top, ha="right")
        self._axes.text(0.56, 1.005, _("wrong verdict"), on_top, ha="left")

    def update(self, costs: Array) -> None:
        """Show the `costs` of the first rows. Any further rows get no bar."""
        self._fit_axis(costs)
        t = self._t[: len(costs)]
        positions = self._positions[: len(costs)]
        for target, bars in self._bars.items():
            in_class = t == target
            # One line with gaps draws far faster than a patch for each bar.
            # Each bar has three points: its foot, its tip, and a gap.
            xs = np.outer(costs[in_class], [0, 1, np.nan]).ravel()
            ys = positions[in_class].repeat(3)
            bars.set_data(xs, ys)
        self._tips.update(np.column_stack([costs, positions]), t)

    def _fit_axis(self, costs: Array) -> None:
        """Show the range from 0 to 2, and widen it in steps of 2 for a learner's own cost."""
        low = 2 * np.floor(min(costs.min(), 0) / 2)
        high = 2 * np.ceil(max(costs.max(), 2) / 2)
        limits = (low - 0.05, high + 0.06)
        if self._axes.get_xlim() != limits:  # setting them redraws the whole picture
            self._axes.set_xlim(limits)


def _bar_positions(t: Array, usual_rows: int) -> Array:
    """Return the position of each row's bar, counted from the top."""
    is_optional = np.arange(len(t)) >= usual_rows
    rows_from_top = np.lexsort((-t, is_optional))  # the last key sorts first
    positions = np.argsort(rows_from_top).astype(float)
    positions[is_optional] += OPTIONAL_GAP
    return positions
