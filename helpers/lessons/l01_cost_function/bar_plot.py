"""A horizontal bar for the cost of each example."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.plane import Points
from helpers.plots.style import CLASS_LOOKS, GREY, moving_line


class CostBars:
    """Signal above background, each bar ending in its class's marker.

    The rows of `data` from `usual_rows` on are optional, and stand apart at the bottom.
    """

    def __init__(self, axes: Axes, data: Dataset, usual_rows: int) -> None:
        self._axes, self._t = axes, data.t
        optional = np.arange(len(data.t)) >= usual_rows
        self._places = np.argsort(np.lexsort((-data.t, optional))) + 0.6 * optional
        axes.set_yticks(self._places, data.row_names, parse_math=False)
        for name in axes.get_yticklabels()[usual_rows:]:
            name.set_fontstyle("italic")
        axes.set_ylim(self._places.max() + 0.7, -0.7)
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
        """Show the cost beyond which the squared error means a wrong verdict."""
        self._axes.axvline(0.5, color=GREY, linewidth=1, linestyle=":")
        on_top = {"va": "bottom", "transform": self._axes.get_xaxis_transform()}
        self._axes.text(0.44, 1.005, _("correct"), on_top, ha="right")
        self._axes.text(0.56, 1.005, _("wrong verdict"), on_top, ha="left")

    def update(self, costs: Array) -> None:
        """The costs of the first rows. Any others get no bar."""
        # A learner's own cost may leave the range from 0 to 2.
        limits = (
            2 * np.floor(min(costs.min(), 0) / 2) - 0.05,
            2 * np.ceil(max(costs.max(), 2) / 2) + 0.06,
        )
        if self._axes.get_xlim() != limits:
            self._axes.set_xlim(limits)
        t, places = self._t[: len(costs)], self._places[: len(costs)]
        for target, bars in self._bars.items():
            own = t == target
            # One line with gaps draws far faster than a patch for each bar.
            bars.set_data(np.outer(costs[own], [0, 1, np.nan]).ravel(), places[own].repeat(3))
        self._tips.update(np.column_stack([costs, places]), t)
