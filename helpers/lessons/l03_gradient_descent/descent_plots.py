"""A row-by-row descent in three pictures: the boundary, the path on the map, the cost curve."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.plots.arrow import Arrow
from helpers.plots.cost_map import CostMap
from helpers.plots.plane import Plane
from helpers.plots.spotlight import Spotlight
from helpers.plots.style import GREEN, legend_above, moving_line, moving_marks, plain_log_ticks

W1_RANGE = (-1.0, 3.4)
W2_RANGE = (-2.6, 1.8)
CONTOUR_LEVELS = [0.0, 0.5, 2, 5, 10, 20, 25, 30, 40]
STEP_AXIS_ENDS = (48, 240, 1200, 4800)  # few, because each change of the axis redraws it


class BoundaryPanel:
    """A picture in the `lab` of the animals in `data`, with the present and the next boundary."""

    def __init__(self, lab: Lab, data: Dataset) -> None:
        description = _(
            "The animals and the neuron's boundary. A square marks the animal that comes next, "
            "and a dashed line shows where its step will move the boundary."
        )
        axes = lab.axes(description, 330, 320)
        self.plane = Plane(axes, data, size=0.9)
        self._spotlight = Spotlight(axes)
        self._next_boundary = moving_line(axes, color=GREEN, linestyle="--")

    def update(
        self, data: Dataset, weights: Array, next_weights: Array | None, next_row: int
    ) -> None:
        """Show the present boundary, and what the next step will do to it.

        Parameters
        ----------
        data : Dataset
            The animals.
        weights : array
            The present (w₁, w₂, b).
        next_weights : array or None
            The weights after the next step, or None if there is no next step.
        next_row : int
            The row of the animal that the next step learns from.
        """
        self.plane.update(weights, data.X, data.t)
        if next_weights is None:
            self._spotlight.update(data, None)
            self._next_boundary.set_visible(False)
        else:
            self._spotlight.update(data, next_row)
            self._next_boundary.set_visible(True)
            self._next_boundary.set_data(*self.plane.boundary(next_weights))


class MapPanel:
    """A picture in the `lab` of the cost map, with the path of the weights and the next step."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "A contour map of the total cost over w₁ and w₂ at the present bias, with the path "
            "that the weights have taken and an arrow for the next step."
        )
        self.axes = lab.axes(description, 335, 320, xlim=W1_RANGE, ylim=W2_RANGE)
        self.cost_map = CostMap(self.axes, CONTOUR_LEVELS)
        self._path = moving_line(self.axes, linewidth=0.9, label=_("path"))
        self._arrow = Arrow(self.axes, head=0.16, color=GREEN, label=_("next step"), zorder=5)
        self._point = moving_marks(self.axes, markersize=6)
        legend_above(self.axes, 2, title=_("slice at the current b"))

    def update(self, data: Dataset, path: Array, next_weights: Array | None) -> None:
        """Show the path on the map for the present bias.

        Parameters
        ----------
        data : Dataset
            The animals whose cost the map shows.
        path : array of shape (steps + 1, 3)
            The weights (w₁, w₂, b) at the start and after each step.
        next_weights : array or None
            The weights after the next step, or None if there is no next step.
        """
        w1, w2, bias = path[-1]
        w1_path, w2_path, _bias_path = path.T
        self.cost_map.update(bias, data.X, data.t)
        self._path.set_data(w1_path, w2_path)
        self._point.set_data([w1], [w2])

        point = np.array([w1, w2])
        next_point = point if next_weights is None else next_weights[:2]
        self._arrow.update(point, next_point - point)


class CostCurvePanel:
    """A picture in the `lab` of the total cost against the number of steps."""

    def __init__(self, lab: Lab) -> None:
        description = _("The total cost after each step so far, on a logarithmic axis.")
        self._axes = lab.axes(description, 250, 320, yscale="log", ylim=(0.008, 130))
        self._axes.set(xlabel=_("steps"), ylabel=_("total cost C"))
        plain_log_ticks(self._axes, "y", range(-2, 3))
        self._curve = moving_line(self._axes, linewidth=1.2)
        self._latest_cost = moving_marks(self._axes, markersize=6)

    def update(self, costs: Array) -> None:
        """Show the `costs` at the start and after each step."""
        steps = len(costs) - 1
        self._fit_axis(steps)
        self._curve.set_data(np.arange(steps + 1), costs)
        self._latest_cost.set_data([steps], [costs[-1]])

    def _fit_axis(self, steps: int) -> None:
        long_enough = [end for end in STEP_AXIS_ENDS if end >= steps]
        last_tick = min(long_enough, default=steps)
        limits = (-0.04 * last_tick, 1.1 * last_tick)
        if self._axes.get_xlim() != limits:
            self._axes.set(xticks=[0, last_tick // 2, last_tick], xlim=limits)
