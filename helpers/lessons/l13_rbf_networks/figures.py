"""The illustrations of lesson 13."""

from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, note
from helpers.plots.style import GREEN, GREY


def bell_net() -> Picture:
    figure, axes = board(640, 250)
    bells: dict[float, str] = {205: "a₁", 145: "a₂", 85: "a₃"}
    layers(axes, {70: {175: "x₁", 115: "x₂"}, 300: bells, 530: {145: "aₒ"}})
    for (y, symbol), lift in zip(bells.items(), (16, 10, -16), strict=True):
        note(axes, 400, 145 + 0.57 * (y - 145) + lift, "w" + symbol[1], GREEN, 11)
    note(axes, 150, 66, _("these links\ncarry no weights"), GREY)
    note(axes, 300, 32, _("bells, each with a\ncentre c and a width σ"), GREEN)
    note(axes, 530, 98, _("weighted sum,\nthen tanh"))
    description = _(
        "Two inputs feed three bells through links without weights. The bells feed one output "
        "neuron through weighted links."
    )
    return Picture(figure, description)
