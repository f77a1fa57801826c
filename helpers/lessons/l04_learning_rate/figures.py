"""The illustrations of lesson 4."""

import numpy as np
from matplotlib.axes import Axes

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.style import COST_COLOURS, GREEN, INK, new_figure


def bowl_and_ravine() -> Picture:
    """Return a picture of ten steps of descent in a round bowl, and of ten in a narrow ravine."""
    figure = new_figure(700, 290)
    bowl_axes, ravine_axes = figure.subplots(1, 2)
    _draw_descent(bowl_axes, curvature=1, eta=0.5)
    _draw_descent(ravine_axes, curvature=25, eta=0.075)
    description = _(
        "Ten steps of descent on two maps. In a round bowl they go straight to the minimum. "
        "In a narrow ravine they zigzag from wall to wall, and get only about halfway."
    )
    return Picture(figure, description)


def _draw_descent(axes: Axes, curvature: float, eta: float) -> None:
    """Draw descent from (−2, 1) on a cost whose curvature is 1 along w₁, `curvature` along w₂."""
    w1, w2 = np.meshgrid(np.linspace(-2.4, 1, 120), np.linspace(-1.3, 1.3, 120))
    height = np.sqrt(w1**2 + curvature * w2**2)  # the root spaces the contour lines evenly
    axes.contourf(w1, w2, height, levels=9, cmap=COST_COLOURS)
    axes.contour(w1, w2, height, levels=9, colors="#7F78A3", linewidths=0.5)

    # Each step multiplies a weight by 1 − ηL, where L is the curvature along that weight.
    steps = np.arange(11)
    w1_path = -2 * (1 - eta) ** steps
    w2_path = (1 - eta * curvature) ** steps
    axes.plot(w1_path, w2_path, color=GREEN, marker="o", markersize=3.5, linewidth=1.2)
    axes.plot(0, 0, "+", color=INK, markersize=10)
    axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), aspect="equal")
    axes.set(xticks=[-2, -1, 0, 1], yticks=[-1, 0, 1])
    axes.set_title(_("curvatures 1 and {L}, η = {eta}").format(L=curvature, eta=eta))
