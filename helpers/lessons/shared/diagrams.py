"""Nodes, arrows and notes, from which the lessons' diagrams are drawn.

All places are in CSS pixels, measured from the diagram's bottom left corner.
"""

from itertools import pairwise, product
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from helpers.plots.style import INK, as_board, new_figure

NODE_COLOUR = "#F1EFF7"
CIRCLE = "circle,pad=0.45"  # the shape of a neuron


def board(width: int, height: int) -> tuple[Figure, Axes]:
    """Return an empty figure of this `width` and `height`, and the bare axes that fill it."""
    figure = new_figure(width, height)
    axes = as_board(figure.add_subplot())
    return figure, axes


def node(axes: Axes, x: float, y: float, text: str, shape: str = "round,pad=0.55") -> Text:
    """Draw a text in a box, and return it so that `link` can join it to others.

    Parameters
    ----------
    axes : Axes
        The diagram.
    x, y : float
        The centre of the box.
    text : str
        What stands in the box.
    shape : str
        One of matplotlib's box styles, such as `CIRCLE`.
    """
    box = {"boxstyle": shape, "facecolor": NODE_COLOUR, "edgecolor": INK}
    return axes.text(x, y, text, ha="center", va="center", size=11, bbox=box)


def link(axes: Axes, start: Text, end: Text, **look: Any) -> None:
    """Draw an arrow from the edge of one node to the edge of another.

    Parameters
    ----------
    axes : Axes
        The diagram.
    start, end : Text
        Two nodes, as `node` returns them.
    **look
        Settings of matplotlib's `FancyArrowPatch`, such as `color` or `connectionstyle`.
    """
    arrow = {
        "arrowstyle": "-|>",
        "color": INK,
        "linewidth": 1.3,
        "patchA": start.get_bbox_patch(),
        "patchB": end.get_bbox_patch(),
        **look,
    }
    axes.annotate("", xy=end.get_position(), xytext=start.get_position(), arrowprops=arrow)


def note(axes: Axes, x: float, y: float, text: str, colour: str = INK, size: float = 9) -> None:
    """Write a text without a box.

    Parameters
    ----------
    axes : Axes
        The diagram.
    x, y : float
        The centre of the text.
    text, colour : str
        The words, and their colour.
    size : float
        The type size, in points.
    """
    axes.text(x, y, text, ha="center", va="center", color=colour, size=size)


def layers(axes: Axes, columns: dict[float, dict[float, str]]) -> list[list[Text]]:
    """Draw fully connected layers of neurons, and return the nodes of each layer.

    Parameters
    ----------
    axes : Axes
        The diagram.
    columns : dict
        Maps the x of each layer to its neurons, which are a dictionary from y to a symbol.
    """
    nodes = []
    for x, column in columns.items():
        nodes.append([node(axes, x, y, symbol, CIRCLE) for y, symbol in column.items()])
    for earlier, later in pairwise(nodes):
        for start, end in product(earlier, later):
            link(axes, start, end)
    return nodes
