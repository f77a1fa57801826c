"""A horizontal bar for the cost of each example."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.plane import Points
from helpers.plots.style import CLASS_LOOKS, GREY, moving_line


class CostBars:
    """Signal above background. Each bar ends in its class's marker.

    `verdicts` marks the cost beyond which the squared error means a wrong verdict.
    """

    def __init__(self, axes: Axes, data: Dataset, verdicts: bool) -> None:
        self._axes = axes
        axes.set(xlim=(-0.05, 2.06), xticks=[0, 0.5, 1, 1.5, 2], xlabel=_("cost of the animal, Cₓ"))
        if verdicts:
            axes.axvline(0.5, color=GREY, linewidth=1, linestyle=":")
            on_top = {"va": "bottom", "transform": axes.get_xaxis_transform()}
            axes.text(0.46, 1.005, _("right"), on_top, ha="right")
            axes.text(0.54, 1.005, _("wrong verdict"), on_top, ha="left")
        axes.tick_params(axis="y", length=0, labelsize=8)
        axes.spines["left"].set_visible(False)
        self._bars = {
            target: moving_line(axes, color=look["color"], linewidth=4, solid_capstyle="butt")
            for target, look in CLASS_LOOKS.items()
        }
        self._tips = Points(axes)
        self.frame(data)

    def frame(self, data: Dataset) -> None:
        self._t = data.t
        self._places = np.argsort(np.argsort(-data.t, kind="stable"))
        self._axes.set_yticks(self._places, data.row_names, parse_math=False)
        self._axes.set_ylim(len(data.t) - 0.3, -0.7)

    def update(self, costs: Array) -> None:
        for target, bars in self._bars.items():
            own = self._t == target
            # One line with gaps draws far faster than a patch for each bar.
            bars.set_data(np.outer(costs[own], [0, 1, np.nan]).ravel(), self._places[own].repeat(3))
        self._tips.update(np.column_stack([costs, self._places]), self._t)
