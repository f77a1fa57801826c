"""The illustrations of lesson 4."""

import numpy as np

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.style import (
    COST_COLOURS,
    GREEN,
    INK,
    new_figure,
)


def bowl_and_ravine() -> Picture:
    figure = new_figure(700, 290)
    w1, w2 = np.meshgrid(np.linspace(-2.4, 1, 120), np.linspace(-1.3, 1.3, 120))
    cases = ((1, 0.5), (25, 0.075))
    for axes, (L2, eta) in zip(figure.subplots(1, 2), cases, strict=True):
        height = np.sqrt(w1**2 + L2 * w2**2)
        axes.contourf(w1, w2, height, 9, cmap=COST_COLOURS)
        axes.contour(w1, w2, height, 9, colors="#7F78A3", linewidths=0.5)
        n = np.arange(11)
        path = -2 * (1 - eta) ** n, (1 - eta * L2) ** n
        axes.plot(*path, color=GREEN, marker="o", markersize=3.5, linewidth=1.2)
        axes.plot(0, 0, "+", color=INK, markersize=10)
        axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), aspect="equal")
        axes.set(xticks=[-2, -1, 0, 1], yticks=[-1, 0, 1])
        axes.set_title(_("curvatures 1 and {L}, η = {eta}").format(L=L2, eta=eta))
    description = _(
        "Ten steps of descent on two maps. In a round bowl they go straight to the minimum. "
        "In a narrow ravine they zigzag from wall to wall, and get only about halfway."
    )
    return Picture(figure, description)
