"""A row-by-row descent in three pictures: the boundary, the path on the map, the cost curve."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.arrow import Arrow
from helpers.plots.cost_map import CostMap
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight
from helpers.plots.style import GREEN, legend_above, moving_line, moving_marks, plain_log_ticks

W1_RANGE, W2_RANGE = (-1.0, 3.4), (-2.6, 1.8)
LEVELS = [0.0, 0.5, 2, 5, 10, 20, 25, 30, 40]
STEP_AXES = (48, 240, 1200, 4800)  # few, because each change of the axis redraws it


class DescentPanels:
    """`new_axes(description, width, height)` makes each picture."""

    def __init__(self, new_axes: Callable[..., Axes], data: Dataset) -> None:
        description = _(
            "The animals and the neuron's boundary. A square marks the animal that comes next, "
            "and a dashed line shows where its step will move the boundary."
        )
        self.plane = Plane(new_axes(description, 330, 320), data, size=0.9)
        self._spotlight = Spotlight(self.plane.axes)
        self._next_boundary = moving_line(self.plane.axes, color=GREEN, linestyle="--")

        description = _(
            "A contour map of the total cost over w₁ and w₂ at the present bias, with the path "
            "that the weights have taken and an arrow for the next step."
        )
        self.map_axes = new_axes(description, 335, 320, xlim=W1_RANGE, ylim=W2_RANGE)
        self.map = CostMap(self.map_axes, LEVELS)
        self._path = moving_line(self.map_axes, linewidth=0.9, label=_("path"))
        self._arrow = Arrow(self.map_axes, 0.16, color=GREEN, label=_("next step"), zorder=5)
        self._place = moving_marks(self.map_axes, markersize=6)
        legend_above(self.map_axes, 2, title=_("slice at the current b"))

        description = _("The total cost after each step so far, on a logarithmic axis.")
        self._curve_axes = new_axes(description, 250, 320, yscale="log", ylim=(0.008, 130))
        self._curve_axes.set(xlabel=_("steps"), ylabel=_("total cost C"))
        plain_log_ticks(self._curve_axes, "y", range(-2, 3))
        self._curve = moving_line(self._curve_axes, linewidth=1.2)
        self._cost_now = moving_marks(self._curve_axes, markersize=6)

    def update(
        self, data: Dataset, path: Array, costs: Array, row: int, following: Array | None
    ) -> None:
        """`following` is the weights after the next step, which learns from `row`."""
        now, steps = path[-1], len(path) - 1
        self.plane.update(now, data.X, data.t)
        self._next_boundary.set_visible(following is not None)
        self._spotlight.update(data, None if following is None else row)
        if following is not None:
            self._next_boundary.set_data(*self.plane.boundary(following))

        self.map.update(now[2], data.X, data.t)
        self._path.set_data(path[:, 0], path[:, 1])
        self._place.set_data(now[:1], now[1:2])
        self._arrow.update(now[:2], np.zeros(2) if following is None else (following - now)[:2])

        end = next((end for end in STEP_AXES if steps <= end), steps)
        if self._curve_axes.get_xlim()[1] != 1.1 * end:
            self._curve_axes.set(xticks=[0, end // 2, end], xlim=(-0.04 * end, 1.1 * end))
        self._curve.set_data(np.arange(steps + 1), costs)
        self._cost_now.set_data([steps], costs[-1:])
