"""The illustrations of lesson 5."""

import numpy as np

from helpers.arrays import Array
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.style import (
    AMBER,
    GREEN,
    new_figure,
)


def steps_add_up() -> Picture:
    figure = new_figure(700, 200)
    axes = figure.add_subplot(xlim=(-0.6, 9.6), ylim=(-1.25, 1.25), aspect=1, xticks=[], yticks=[])
    axes.set(xlabel=_("along the ravine"), ylabel=_("across it"))
    corners = np.column_stack([0.7 * np.arange(7), -0.75 * (-1.0) ** np.arange(7)])

    def arrow(start: Array, end: Array, colour: str, width: float) -> None:
        look = {
            "arrowstyle": "-|>",
            "color": colour,
            "linewidth": width,
            "shrinkA": 0,
            "shrinkB": 0,
        }
        axes.annotate("", tuple(end), tuple(start), arrowprops=look)

    for start, end in zip(corners, corners[1:], strict=False):
        arrow(start, end, AMBER, 1.4)
    arrow(np.array([5.2, 0]), np.array([9.4, 0]), GREEN, 2.4)
    axes.text(2.1, 0.95, _("six steps of plain descent"), ha="center")
    axes.text(7.3, 0.95, _("their sum"), ha="center")
    description = _("Six arrows zigzag across a ravine. Their sum is one long arrow along it.")
    return Picture(figure, description)
