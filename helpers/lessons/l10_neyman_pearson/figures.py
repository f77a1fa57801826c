"""The illustrations of lesson 10."""

import numpy as np
from matplotlib.axes import Axes

from helpers.datasets.densities import Distribution, distribution
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.densities import DensityLines
from helpers.plots.plane import Points
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import INK, legend_above, new_figure


def to_one_number() -> Picture:
    """Show a straight cut in the plane of two features, and the same cut on their sum."""
    figure = new_figure(760, 340)
    plane_axes, score_axes = figure.subplots(1, 2, width_ratios=(1, 1.2))
    classes = distribution("unequal")
    _draw_plane(plane_axes, classes)
    _draw_scores(score_axes, classes)
    description = _(
        "Two overlapping densities in a plane, crossed by a straight cut. Beside them, the two "
        "overlapping histograms of the score, where the same cut is one number."
    )
    return Picture(figure, description)


def _draw_plane(axes: Axes, classes: Distribution) -> None:
    DensityLines(axes, classes)
    X, t = classes.draw(160)
    Points(axes, 0.5).update(X, t)
    axes.plot([-3, 3.5], [3.3, -3.2], color=INK, label=_("the cut"))  # x₁ + x₂ = 0.3
    legend_above(axes, 2)


def _draw_scores(axes: Axes, classes: Distribution) -> None:
    X, t = classes.draw(40_000)
    z = X.sum(axis=1)
    histograms = ClassHistograms(axes, (_("signal"), _("background")))
    histograms.update(z, t, edges=np.linspace(-7, 5, 61))
    axes.axvline(0.3, color=INK, label=_("the cut"))
    axes.set(xlim=(-6, 4.5), ylim=(0, 0.65), xlabel=_("score z = x₁ + x₂"), ylabel=_("density"))
    axes.text(1.9, 0.61, _("kept →"))
    legend_above(axes, 2)
