"""The illustrations of lesson 10."""

import numpy as np

from helpers.datasets.densities import distribution
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.densities import DensityLines
from helpers.plots.plane import Points
from helpers.plots.scores import ClassHistograms
from helpers.plots.style import INK, legend_above, new_figure


def to_one_number() -> Picture:
    figure, known = new_figure(760, 340), distribution("unequal")
    plane, line = figure.subplots(1, 2, width_ratios=(1, 1.2))
    DensityLines(plane, known)
    Points(plane, 0.5).update(*known.draw(160))
    plane.plot([-3, 3.5], [3.3, -3.2], color=INK, label=_("the cut"))
    legend_above(plane, 2)
    X, t = known.draw(40_000)
    ClassHistograms(line, (_("signal"), _("background"))).update(
        X.sum(axis=1), t, np.linspace(-7, 5, 61)
    )
    line.axvline(0.3, color=INK, label=_("the cut"))
    line.set(xlim=(-6, 4.5), ylim=(0, 0.65), xlabel=_("score z = x₁ + x₂"), ylabel=_("density"))
    line.text(1.9, 0.61, _("kept →"))
    legend_above(line, 2)
    description = _(
        "Two overlapping densities in a plane, crossed by a straight cut. Beside them, the two "
        "overlapping histograms of the score, where the same cut is one number."
    )
    return Picture(figure, description)
