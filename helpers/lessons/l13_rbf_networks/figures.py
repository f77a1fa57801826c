"""The illustrations of lesson 13."""

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, note
from helpers.plots.style import GREEN, GREY


def bell_net() -> Picture:
    """Show the diagram of an RBF network with two inputs, three bells and one output neuron."""
    figure, axes = board(640, 250)
    # All positions are in pixels. Each layer has an x, and each of its neurons a y.
    inputs: dict[float, str] = {175: "x₁", 115: "x₂"}
    bells: dict[float, str] = {205: "a₁", 145: "a₂", 85: "a₃"}
    output: dict[float, str] = {145: "aₒ"}
    layers(axes, {70: inputs, 300: bells, 530: output})
    note(axes, 400, 195.2, "w₁", GREEN, size=11)
    note(axes, 400, 155, "w₂", GREEN, size=11)
    note(axes, 400, 94.8, "w₃", GREEN, size=11)
    note(axes, 150, 66, _("these links\ncarry no weights"), GREY)
    note(axes, 300, 32, _("bells, each with a\ncentre c and a width σ"), GREEN)
    note(axes, 530, 98, _("weighted sum,\nthen tanh"))
    description = _(
        "Two inputs feed three bells through links without weights. The bells feed one output "
        "neuron through weighted links."
    )
    return Picture(figure, description)
