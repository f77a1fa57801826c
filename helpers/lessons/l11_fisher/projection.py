"""The lab `projection`: turn a direction by hand, and watch the two histograms and J."""

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.fisher import moments
from helpers.datasets.dataset import Dataset
from helpers.datasets.densities import Distribution, gaussian
from helpers.evaluation.curves import auc
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.plots.arrow import Arrow
from helpers.plots.plane import Points, frame_features
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import GREEN, GREY, legend_above, moving_line, moving_marks, with_gaps

CLASSES = Distribution(
    f=gaussian(mean=(0.8, 0.1), long=1.1, short=0.3, degrees=50),
    g=gaussian(mean=(-0.8, -0.1), long=1.1, short=0.3, degrees=50),
)
ROWS = 400
PROJECTED_ROWS = 16  # so many points are shown with their projections
CURVE_ANGLES = range(-90, 91, 3)  # in degrees
BIN_EDGES = np.linspace(-4, 4, 41)


def projection(separation: Function | None = None) -> Lab:
    """Project two classes onto a direction u that you turn, and show how well that parts them.

    The pictures are the plane with u, the histograms of the projection z = u·x, and Fisher's
    separation J against the direction.

    Parameters
    ----------
    separation : callable, optional
        Your `separation(u, mu_s, mu_b, V_s, V_b)`, which then computes J. It gets three vectors
        of length 2 and two 2 × 2 covariance matrices, and must return one number.
    """
    learner_function = LearnerFunction("separation", separation)
    data = CLASSES.sample(ROWS)
    mu_s, V_s = moments(data.X, data.t > 0)
    mu_b, V_b = moments(data.X, data.t < 0)

    lab = Lab(_("Find the best shadow"))
    angle = lab.slider(_("direction of u, in degrees"), -90, 90, 60, step=1)
    show_curve = lab.switch(_("show J for every direction"), separation is not None)
    plane = _PlanePlot(lab, data, means=np.array([mu_s, mu_b]))
    histograms = _add_histograms(lab, data)
    separation_plot = _SeparationPlot(lab)

    def turn(pointer: Pointer) -> None:
        x1, x2 = pointer.position
        degrees = np.degrees(np.arctan2(x2, x1))
        angle.value = round((degrees + 90) % 180 - 90)  # opposite directions give the same line

    lab.on_pointer(plane.axes, turn)

    def separation_at(degrees: float) -> float:
        u = _unit_vector(degrees)
        return float(learner_function(u=u, mu_s=mu_s, mu_b=mu_b, V_s=V_s, V_b=V_b))

    @lab.draw
    def draw() -> str:
        u = _unit_vector(angle.value)
        z = data.X @ u
        plane.update(u, z)
        histograms.update(z, data.t, BIN_EDGES)

        angles = list(CURVE_ANGLES) if show_curve.value else []
        separation_plot.curve.set_data(angles, [separation_at(degrees) for degrees in angles])
        J = separation_at(angle.value)
        separation_plot.dot.set_data([angle.value], [J])

        gap = abs(float(u @ (mu_s - mu_b)))
        return sentences(*_describe(z, data.t, gap, J), learner_function.note)

    return lab


def _unit_vector(degrees: float) -> Array:
    radians = np.radians(degrees)
    return np.array([np.cos(radians), np.sin(radians)])


def _describe(z: Array, t: Array, gap: float, J: float) -> tuple[str, str]:
    means_and_spreads = fill(
        _("The means are {gap} apart, and the spreads are {s} and {b}."),
        gap=bold(number(gap, 3)),
        s=number(z[t > 0].std()),
        b=number(z[t < 0].std()),
    )
    quality = fill(_("J = {J}, and the AUC is {auc}."), J=bold(number(J)), auc=number(auc(t, z), 3))
    return means_and_spreads, quality


class _PlanePlot:
    """Both classes and their means, the line along u, and some points' projections onto it."""

    def __init__(self, lab: Lab, data: Dataset, means: Array) -> None:
        self._data = data
        description = _(
            "Two slanting clouds, their means, and the line along u. Thin lines drop some points "
            "onto it. The pointer turns the line."
        )
        self.axes = lab.axes(description, 320, 330, box_aspect=1)
        frame_features(self.axes, data)
        self._perpendiculars = moving_line(self.axes, color=GREY, linewidth=0.6, zorder=2)
        Points(self.axes, 0.45).update(data.X, data.t)
        self._projections = Points(self.axes, 0.8)
        self._line = moving_line(self.axes, color=GREEN, linewidth=1)
        self._arrow = Arrow(self.axes, 0.3, color=GREEN)
        self._arrow.line.set_label("u")
        mean_marks = moving_marks(self.axes, "X", markersize=9, zorder=6, label=_("means"))
        mean_marks.set_data(*means.T)
        class_marks = self._projections.name_classes(data)
        legend_above(self.axes, 2, [*class_marks, mean_marks, self._arrow.line])

    def update(self, u: Array, z: Array) -> None:
        points = self._data.X[:PROJECTED_ROWS]
        projections = np.outer(z[:PROJECTED_ROWS], u)
        self._projections.update(projections, self._data.t[:PROJECTED_ROWS])
        # Each row of x1 and of x2 holds the two ends of one perpendicular.
        x1, x2 = np.stack([points.T, projections.T], axis=-1)
        self._perpendiculars.set_data(*with_gaps(x1, x2))
        self._line.set_data(*np.outer(u, [-5, 5]))
        self._arrow.update(start=2 * u, step=u)


def _add_histograms(lab: Lab, data: Dataset) -> ClassHistograms:
    description = _("A histogram of the projection z for each class.")
    axes = lab.axes(description, 320, 330, xlim=(-4, 4), ylim=(0, 1.7))
    axes.set(xlabel=_("projection z = u·x"), ylabel=_("density"))
    histograms = ClassHistograms(axes, (data.signal, data.background))
    legend_above(axes, 2)
    return histograms


class _SeparationPlot:
    """The `curve` of J against the direction, and a `dot` for the chosen direction."""

    def __init__(self, lab: Lab) -> None:
        description = _("The separation J against the direction of u, with a dot for yours.")
        axes = lab.axes(
            description, 280, 330, xlim=(-95, 95), ylim=(-0.3, 9), xticks=range(-90, 91, 45)
        )
        axes.set(xlabel=_("direction of u (degrees)"), ylabel=_("separation J"))
        self.curve = moving_line(axes)
        self.dot = moving_marks(axes, color=GREEN, markersize=10)
