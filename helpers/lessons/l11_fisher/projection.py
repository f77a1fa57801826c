"""Lesson 11: turn a projection by hand, and watch the two histograms and J."""

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.fisher import moments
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

CLOUDS = Distribution(*(gaussian((0.8 * t, 0.1 * t), 1.1, 0.3, 50) for t in (1, -1)))
DEGREES = np.arange(-90, 91, 3)


def _direction(degrees: float) -> Array:
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def projection(separation: Function | None = None) -> Lab:
    """The learner's `separation(u, mu_s, mu_b, V_s, V_b)` may compute J."""
    driver, data = LearnerFunction("separation", separation), CLOUDS.sample(400)
    (mu_s, V_s), (mu_b, V_b) = moments(data.X, data.t > 0), moments(data.X, data.t < 0)
    lab = Lab(_("Find the best shadow"))
    angle = lab.slider(_("direction of u, in degrees"), -90, 90, 60, step=1)
    reveal = lab.switch(_("show J for every direction"), separation is not None)
    description = _(
        "Two slanting clouds, their means, and the line along u. Thin lines drop some points onto "
        "it. The pointer turns the line."
    )
    axes = lab.axes(description, 320, 330, box_aspect=1)
    frame_features(axes, data)
    drops = moving_line(axes, color=GREY, linewidth=0.6, zorder=2)
    points, shadows = Points(axes, 0.45), Points(axes, 0.8)
    points.update(data.X, data.t)
    line, arrow = moving_line(axes, color=GREEN, linewidth=1), Arrow(axes, 0.3, color=GREEN)
    means = moving_marks(axes, "X", markersize=9, zorder=6, label=_("means"))
    means.set_data(*np.transpose([mu_s, mu_b]))
    arrow.line.set_label("u")
    legend_above(axes, 2, [*shadows.name_classes(data), means, arrow.line])

    def turn(pointer: Pointer) -> None:
        degrees = np.degrees(np.arctan2(*pointer.position[::-1]))
        angle.value = round((degrees + 90) % 180 - 90)

    lab.on_pointer(axes, turn)
    description = _("A histogram of the projection z for each class.")
    axes = lab.axes(description, 320, 330, xlim=(-4, 4), ylim=(0, 1.7))
    axes.set(xlabel=_("projection z = u·x"), ylabel=_("density"))
    histograms = ClassHistograms(axes, (data.signal, data.background))
    legend_above(axes, 2)
    description = _("The separation J against the direction of u, with a dot for yours.")
    axes = lab.axes(
        description, 280, 330, xlim=(-95, 95), ylim=(-0.3, 9), xticks=range(-90, 91, 45)
    )
    axes.set(xlabel=_("direction of u (degrees)"), ylabel=_("separation J"))
    curve, dot = moving_line(axes), moving_marks(axes, color=GREEN, markersize=10)

    def J(degrees: float) -> float:
        return float(driver(u=_direction(degrees), mu_s=mu_s, mu_b=mu_b, V_s=V_s, V_b=V_b))

    @lab.draw
    def draw() -> str:
        u = _direction(angle.value)
        z, shown = data.X @ u, DEGREES if reveal.value else DEGREES[:0]
        feet = np.outer(z[:16], u)
        drops.set_data(*with_gaps(*np.stack([data.X[:16], feet], axis=1).transpose(2, 0, 1)))
        shadows.update(feet, data.t[:16])
        line.set_data(*np.outer(u, [-5, 5]))
        arrow.update(2 * u, u)
        histograms.update(z, data.t, np.linspace(-4, 4, 41))
        curve.set_data(shown, [J(degrees) for degrees in shown])
        dot.set_data([angle.value], [here := J(angle.value)])
        text = _("The means are {gap} apart, and the spreads are {s} and {b}.")
        spreads = {"s": number(z[data.t > 0].std()), "b": number(z[data.t < 0].std())}
        result = _("J = {J}, and the AUC is {auc}.")
        return sentences(
            fill(text, gap=bold(number(abs(float(u @ (mu_s - mu_b))), 3)), **spreads),
            fill(result, J=bold(number(here)), auc=number(auc(data.t, z), 3)),
            driver.note,
        )

    return lab
