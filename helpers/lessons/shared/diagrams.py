"""The parts that the diagrams are drawn with. Their unit is a CSS pixel."""

from itertools import pairwise, product
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from helpers.plots.style import INK, as_board, new_figure


def board(width: int, height: int) -> tuple[Figure, Axes]:
    figure = new_figure(width, height)
    return figure, as_board(figure.add_subplot())


def node(axes: Axes, x: float, y: float, text: str, shape: str = "round,pad=0.55") -> Text:
    box = {"boxstyle": shape, "facecolor": "#F1EFF7", "edgecolor": INK}
    return axes.text(x, y, text, ha="center", va="center", size=11, bbox=box)


def link(axes: Axes, start: Text, end: Text, **look: Any) -> None:
    ends = {"patchA": start.get_bbox_patch(), "patchB": end.get_bbox_patch()}
    arrow = {"arrowstyle": "-|>", "color": INK, "linewidth": 1.3, **ends, **look}
    axes.annotate("", end.get_position(), start.get_position(), arrowprops=arrow)


def note(axes: Axes, x: float, y: float, text: str, colour: str = INK, size: float = 9) -> None:
    axes.text(x, y, text, ha="center", va="center", color=colour, size=size)


def layers(axes: Axes, columns: dict[float, dict[float, str]]) -> list[list[Text]]:
    """Fully linked layers: for each x, the symbol at each y."""
    nodes = [
        [node(axes, x, y, symbol, "circle,pad=0.45") for y, symbol in column.items()]
        for x, column in columns.items()
    ]
    for earlier, later in pairwise(nodes):
        for start, end in product(earlier, later):
            link(axes, start, end)
    return nodes
