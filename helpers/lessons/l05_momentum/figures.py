"""The illustrations of lesson 5."""

from itertools import pairwise

from matplotlib.axes import Axes

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.plots.style import AMBER, GREEN, new_figure

_Point = tuple[float, float]


def steps_add_up() -> Picture:
    """Show six steps that zigzag across a ravine, and their sum, which points along it."""
    figure = new_figure(700, 200)
    axes = figure.add_subplot(xlim=(-0.6, 9.6), ylim=(-1.25, 1.25), aspect=1, xticks=[], yticks=[])
    axes.set(xlabel=_("along the ravine"), ylabel=_("across it"))

    corners = []
    for step in range(7):
        along = 0.7 * step
        across = -0.75 if step % 2 == 0 else 0.75
        corners.append((along, across))
    for start, end in pairwise(corners):
        _arrow(axes, start, end, AMBER, width=1.4)
    axes.text(2.1, 0.95, _("six steps of plain descent"), ha="center")

    _arrow(axes, (5.2, 0), (9.4, 0), GREEN, width=2.4)
    axes.text(7.3, 0.95, _("their sum"), ha="center")
    description = _("Six arrows zigzag across a ravine. Their sum is one long arrow along it.")
    return Picture(figure, description)


def _arrow(axes: Axes, start: _Point, end: _Point, colour: str, width: float) -> None:
    look = {"arrowstyle": "-|>", "color": colour, "linewidth": width, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", xy=end, xytext=start, arrowprops=look)
