"""The illustrations of lesson 17. Positions are in pixels, from the bottom left corner."""

from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.text import Text

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, link, node, note
from helpers.plots.style import GREEN, GREY, PURPLE

_CIRCLE = "circle,pad=0.45"


def jordan_net() -> Picture:
    """Show a Jordan net, whose output is copied into a context neuron for the next step."""
    figure, axes = board(620, 270)
    blank = "  "  # this gives a circle the size of one with a symbol
    columns: dict[float, dict[float, str]] = {
        170: {210: "x", 140: "c"},
        340: {235: blank, 180: blank, 125: blank},
        510: {180: "a"},
    }
    inputs, _hidden, outputs = layers(axes, columns)
    _x, context = inputs
    link(axes, outputs[0], context, color=PURPLE, connectionstyle="arc3,rad=-0.55")
    note(axes, 340, 92, _("hidden layer"))
    note(axes, 90, 210, _("the input, now"))
    note(axes, 85, 140, _("the context:\nthe last output"), PURPLE)
    note(axes, 235, 246, _("trained weights"), GREEN)
    note(axes, 445, 232, _("trained weights"), GREEN)
    note(axes, 350, 40, _("a copy, one step later: this link is fixed at 1"), PURPLE)
    description = _(
        "An input and a context neuron feed a hidden layer, which feeds the output. A fixed link "
        "copies the output into the context neuron."
    )
    return Picture(figure, description)


def unrolled() -> Picture:
    """Show a Jordan net unrolled over three steps, and which error signals its training uses."""
    figure, axes = board(720, 230)
    nets = [node(axes, x, 115, _("the same net")) for x in (110, 360, 610)]
    for net, symbol in zip(nets, ("x₀", "x₁", "x₂"), strict=True):
        _draw_input_and_cost(axes, net, symbol)
    for (earlier, later), symbol in zip(pairwise(nets), ("a₀", "a₁"), strict=True):
        _draw_link_in_time(axes, earlier, later, symbol)
    note(axes, 185, 158, _("error signals\nthat we use"), GREEN)
    description = _(
        "Three copies of one net, for three steps in time. Each passes its output to the next. We "
        "use the error signal from each step's own cost, and leave out those that would travel "
        "back to an earlier step."
    )
    return Picture(figure, description)


def _draw_input_and_cost(axes: Axes, net: Text, input_symbol: str) -> None:
    x, _y = net.get_position()
    input_node = node(axes, x, 40, input_symbol, _CIRCLE)
    link(axes, input_node, net)
    cost_node = node(axes, x, 195, _("cost"))
    link(axes, net, cost_node)
    used_signal = {"arrowstyle": "-|>", "color": GREEN}
    axes.annotate("", (x + 16, 135), (x + 16, 175), arrowprops=used_signal)


def _draw_link_in_time(axes: Axes, earlier: Text, later: Text, output_symbol: str) -> None:
    left, _y = earlier.get_position()
    right, _y = later.get_position()
    middle = (left + right) / 2
    link(axes, earlier, later, color=PURPLE)
    note(axes, middle, 130, output_symbol, PURPLE, size=11)
    omitted_signal = {"arrowstyle": "-|>", "color": GREY, "linestyle": "--"}
    axes.annotate("", (middle - 50, 96), (middle + 50, 96), arrowprops=omitted_signal)
    note(axes, middle, 72, _("error signals\nthat we leave out"), GREY)
