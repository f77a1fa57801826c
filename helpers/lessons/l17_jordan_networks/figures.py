"""The illustrations of lesson 17."""

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, link, node, note
from helpers.plots.style import GREEN, GREY, PURPLE

ROUND = "circle,pad=0.45"


def jordan_net() -> Picture:
    figure, axes = board(620, 270)
    hidden: dict[float, str] = dict.fromkeys((235, 180, 125), "  ")
    nodes = layers(axes, {170: {210: "x", 140: "c"}, 340: hidden, 510: {180: "a"}})
    link(axes, nodes[2][0], nodes[0][1], color=PURPLE, connectionstyle="arc3,rad=-0.55")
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
    figure, axes = board(720, 230)
    nets = [node(axes, x, 115, _("the same net")) for x in (110, 360, 610)]
    for net, index in zip(nets, "₀₁₂", strict=True):
        x = net.get_position()[0]
        link(axes, node(axes, x, 40, "x" + index, ROUND), net)
        link(axes, net, node(axes, x, 195, _("cost")))
        back = {"arrowstyle": "-|>", "color": GREEN}
        axes.annotate("", (x + 16, 135), (x + 16, 175), arrowprops=back)
    for earlier, later, index in zip(nets, nets[1:], "₀₁", strict=False):
        x = earlier.get_position()[0] + 125
        link(axes, earlier, later, color=PURPLE)
        note(axes, x, 130, "a" + index, PURPLE, 11)
        lost = {"arrowstyle": "-|>", "color": GREY, "linestyle": "--"}
        axes.annotate("", (x - 50, 96), (x + 50, 96), arrowprops=lost)
        note(axes, x, 72, _("error signals\nthat we leave out"), GREY)
    note(axes, 185, 158, _("error signals\nthat we use"), GREEN)
    description = _(
        "Three copies of one net, for three steps in time. Each passes its output to the next. We "
        "use the error signal from each step's own cost, and leave out those that would travel "
        "back to an earlier step."
    )
    return Picture(figure, description)
