"""The illustrations of lesson 16."""

from itertools import combinations

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, link, node, note
from helpers.plots.style import PURPLE

ROUND = "circle,pad=0.45"


def wiring() -> Picture:
    figure, axes = board(800, 260)
    layers(
        axes, {40: {175: "x₁", 115: "x₂"}, 125: {195: "a₁", 145: "a₂", 95: "a₃"}, 210: {145: "aₒ"}}
    )
    corners = {"s₁": (335, 195), "s₂": (445, 195), "s₃": (445, 95), "s₄": (335, 95)}
    neurons = [node(axes, *place, symbol, ROUND) for symbol, place in corners.items()]
    for one, other in combinations(neurons, 2):
        link(axes, one, other, arrowstyle="<|-|>", color=PURPLE)
    nodes = layers(axes, {575: {175: "x", 115: "c"}, 660: {195: "a₁", 145: "a₂"}, 745: {170: "aₒ"}})
    link(axes, nodes[2][0], nodes[0][1], color=PURPLE, connectionstyle="arc3,rad=-0.55")
    for x, title, words in (
        (125, _("feed-forward"), _("no loop:\nthe input alone decides")),
        (390, _("recurrent: Hopfield"), _("each neuron feeds\nevery other")),
        (660, _("recurrent: Jordan"), _("the output comes back\nas an input")),
    ):
        note(axes, x, 240, title, size=10.5)
        note(axes, x, 35, words)
    description = _(
        "Three nets. In the feed-forward net, all links lead from left to right. In the Hopfield "
        "net, four neurons are all linked both ways. In the Jordan net, one link leads back from "
        "the output to an input."
    )
    return Picture(figure, description)
