"""The illustrations of lesson 16. Positions are in pixels, from the bottom left corner."""

from itertools import combinations

from matplotlib.axes import Axes

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, link, node, note
from helpers.plots.style import PURPLE

_CIRCLE = "circle,pad=0.45"


def wiring() -> Picture:
    """Show how the neurons are linked in a feed-forward net, a Hopfield net and a Jordan net."""
    figure, axes = board(800, 260)
    _draw_feed_forward_net(axes)
    _draw_hopfield_net(axes)
    _draw_jordan_net(axes)
    _label(axes, 125, _("feed-forward"), _("no loop:\nthe input alone decides"))
    _label(axes, 390, _("recurrent: Hopfield"), _("each neuron feeds\nevery other"))
    _label(axes, 660, _("recurrent: Jordan"), _("the output comes back\nas an input"))
    description = _(
        "Three nets. In the feed-forward net, all links lead from left to right. In the Hopfield "
        "net, four neurons are all linked both ways. In the Jordan net, one link leads back from "
        "the output to an input."
    )
    return Picture(figure, description)


def _draw_feed_forward_net(axes: Axes) -> None:
    columns: dict[float, dict[float, str]] = {
        40: {175: "x₁", 115: "x₂"},
        125: {195: "a₁", 145: "a₂", 95: "a₃"},
        210: {145: "aₒ"},
    }
    layers(axes, columns)


def _draw_hopfield_net(axes: Axes) -> None:
    corners = {"s₁": (335, 195), "s₂": (445, 195), "s₃": (445, 95), "s₄": (335, 95)}
    neurons = [node(axes, x, y, symbol, _CIRCLE) for symbol, (x, y) in corners.items()]
    for one, other in combinations(neurons, 2):
        link(axes, one, other, arrowstyle="<|-|>", color=PURPLE)


def _draw_jordan_net(axes: Axes) -> None:
    columns: dict[float, dict[float, str]] = {
        575: {175: "x", 115: "c"},
        660: {195: "a₁", 145: "a₂"},
        745: {170: "aₒ"},
    }
    inputs, _hidden, outputs = layers(axes, columns)
    _x, context = inputs
    link(axes, outputs[0], context, color=PURPLE, connectionstyle="arc3,rad=-0.55")


def _label(axes: Axes, x: float, title: str, caption: str) -> None:
    note(axes, x, 240, title, size=10.5)
    note(axes, x, 35, caption)
