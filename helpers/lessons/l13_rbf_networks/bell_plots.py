"""The two pictures of the lab `bells`: the bells in the plane, and the cost over the epochs."""

import numpy as np

from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l13_rbf_networks.bell_training import (
    EPOCHS_PER_STEP,
    MAX_EPOCHS,
    BellParameters,
    BellTraining,
)
from helpers.plots.labels import Labels
from helpers.plots.regions import Regions
from helpers.plots.style import GREEN, log_axis, moving_line, moving_marks, with_gaps

CIRCLE_ANGLES = 2 * np.pi * np.linspace(0, 1, 50)
CENTRE_REACH = 3.1  # a centre beyond this is marked at the edge, where it can still be grasped
SMALLEST_SCORE = 1e-3  # a boundary is drawn only if z passes this on both sides of 0


class BellPlane:
    """The network's output as colour, the points, and each bell as a numbered circle.

    Parameters
    ----------
    lab : Lab
        Gets the picture.
    data : Dataset
        Gives the limits of the axes, and the names of the features and the classes.
    """

    def __init__(self, lab: Lab, data: Dataset) -> None:
        description = _(
            "The points on the net's colours. Each bell is a numbered circle of radius σ. The "
            "pointer chooses and drags the nearest bell."
        )
        self.axes = lab.axes(description, 420, 410)
        self._regions = Regions(self.axes, data, 0.6)
        self._circles = moving_line(self.axes, color=GREEN, linewidth=1.1, label=_("radius σ"))
        self._chosen_circle = moving_line(self.axes, color=GREEN, linewidth=2.8)
        self._centres = moving_marks(self.axes, color=GREEN, markersize=14, zorder=5.5)
        self._numbers = Labels(self.axes, 0.27, "white", "bold")
        self._regions.add_to_legend(self._circles)
        self._regions.add_legend()

    def update(self, training: BellTraining, chosen: int) -> None:
        """Show the present state of the `training`, with the bell of the index `chosen` in bold."""
        self._regions.points.update(training.data.X, training.data.t)
        self._show_output(training)
        self._show_bells(training.parameters(), chosen)

    def _show_output(self, training: BellTraining) -> None:
        z = training.scores(self._regions.inputs)
        colours = np.tanh(z)
        # With b = 0, z is almost 0 far from the bells, and mere rounding would draw a boundary.
        has_boundary = z.max() > SMALLEST_SCORE and z.min() < -SMALLEST_SCORE
        self._regions.update(z if has_boundary else np.ones_like(z), colours)

    def _show_bells(self, parameters: BellParameters, chosen: int) -> None:
        c1, c2 = parameters.centres.T
        circles_x1 = c1[:, np.newaxis] + np.outer(parameters.widths, np.cos(CIRCLE_ANGLES))
        circles_x2 = c2[:, np.newaxis] + np.outer(parameters.widths, np.sin(CIRCLE_ANGLES))
        self._circles.set_data(*with_gaps(circles_x1, circles_x2))
        self._chosen_circle.set_data(circles_x1[chosen], circles_x2[chosen])

        marks = parameters.centres.clip(-CENTRE_REACH, CENTRE_REACH)
        self._centres.set_data(*marks.T)
        self._numbers.update((x1, x2, str(bell)) for bell, (x1, x2) in enumerate(marks, start=1))


class CostPlot:
    """A new picture in the `lab`: the mean cost over the epochs, with a dot at the latest."""

    def __init__(self, lab: Lab) -> None:
        description = _("The mean cost over the epochs since your last change by hand.")
        axes = lab.axes(description, 360, 410, xlim=(-15, MAX_EPOCHS + 15))
        axes.set_xlabel(_("epochs"))
        log_axis(axes, "y", 0.0009, 5, _("mean cost"))
        self._curve = moving_line(axes)
        self._dot = moving_marks(axes, color=GREEN)

    def update(self, costs: list[float]) -> None:
        """Show the `costs` at the start and after each step of training."""
        epochs = EPOCHS_PER_STEP * np.arange(len(costs))
        visible_costs = np.clip(costs, 0.001, 4.5)
        self._curve.set_data(epochs, visible_costs)
        self._dot.set_data(epochs[-1:], visible_costs[-1:])
