"""Plain descent and momentum on one map of two parameters, beside their cost curves."""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import AMBER, GREEN, legend_above, moving_line, moving_marks

LARGEST_WEIGHT = 1e4  # a diverging path is drawn up to here, which is far outside the pictures
SMALLEST_COST = 1e-30  # a logarithmic axis has no place for 0


class Trajectory(NamedTuple):
    """Where an optimiser was, at the start and after each step.

    Attributes
    ----------
    path : array of shape (steps + 1, 2)
        The two parameters.
    costs : array of shape (steps + 1,)
        The cost at each place of the path.
    """

    path: Array
    costs: Array


class RacePlot:
    """The paths and the cost curves of plain descent and of momentum.

    Parameters
    ----------
    map_axes : Axes
        Gets the two paths and their common start.
    curve_axes : Axes
        Gets the two costs, against the number of steps.
    """

    def __init__(self, map_axes: Axes, curve_axes: Axes) -> None:
        self._plain = _TrajectoryLines(
            map_axes, curve_axes, _("plain descent"), AMBER, marker="s", linestyle=(0, (3, 1))
        )
        self._momentum = _TrajectoryLines(
            map_axes, curve_axes, _("momentum"), GREEN, marker="o", linestyle="-"
        )
        self._start = moving_marks(map_axes, "X", label=_("start"))
        legend_above(map_axes, 3)
        legend_above(curve_axes, 2)

    def update(self, plain: Trajectory, momentum: Trajectory, steps: int) -> None:
        """Show the beginning of both trajectories.

        Parameters
        ----------
        plain, momentum : Trajectory
            The whole trajectories of the two optimisers.
        steps : int
            How many of their steps to show.
        """
        self._plain.update(plain, steps)
        self._momentum.update(momentum, steps)
        x, y = plain.path[0]
        self._start.set_data([x], [y])


class _TrajectoryLines:
    """One optimiser's path, the ball at its end, and its cost curve."""

    def __init__(
        self, map_axes: Axes, curve_axes: Axes, name: str, colour: str, marker: str, linestyle: Any
    ) -> None:
        self._path = moving_line(map_axes, color=colour, linewidth=1.2)
        self._ball = moving_marks(map_axes, marker, color=colour, label=name)
        self._curve = moving_line(curve_axes, color=colour, linestyle=linestyle, label=name)

    def update(self, trajectory: Trajectory, steps: int) -> None:
        path = _until_divergence(trajectory.path[: steps + 1])
        costs = trajectory.costs[: len(path)]
        x, y = path.T
        self._path.set_data(x, y)
        self._ball.set_data(x[-1:], y[-1:])
        self._curve.set_data(np.arange(len(path)), costs.clip(min=SMALLEST_COST))


def _until_divergence(path: Array) -> Array:
    """Return the part of the path before its first weight that is huge or NaN."""
    is_near = (np.abs(path) < LARGEST_WEIGHT).all(axis=1)
    if is_near.all():
        return path
    first_far = np.flatnonzero(~is_near)[0]
    return path[:first_far]
