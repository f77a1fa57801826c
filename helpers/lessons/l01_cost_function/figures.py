"""The illustrations of lesson 1."""

import numpy as np

from helpers.datasets.catalogue import animals
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, link, node, note
from helpers.lessons.shared.tanh_plot import tanh_axes
from helpers.networks import neuron
from helpers.plots.plane import Points
from helpers.plots.style import BACKGROUND, GREEN, INK, SIGNAL, legend_above, new_figure


def named_animals() -> Picture:
    """Return a picture of the 24 animals by tooth size and eye size, each with its name."""
    data = animals()
    figure = new_figure(500, 460)
    axes = figure.add_subplot(xlim=(-0.2, 4.2), ylim=(-0.2, 4.2), aspect="equal")
    axes.set(xticks=range(5), yticks=range(5))
    tooth_label, eye_label = data.feature_labels
    axes.set(xlabel=tooth_label, ylabel=eye_label)
    axes.grid(color="#EEEEEE")
    points = Points(axes, size=1.2)
    points.update(data.X, data.t)
    legend_above(axes, 2, points.name_classes(data))
    for name, (x1, x2) in zip(data.row_names, data.X, strict=True):
        axes.annotate(
            name, (x1, x2), xytext=(0, 6), textcoords="offset points", ha="center", size=8.5
        )
    description = _(
        "24 named animals by tooth size and eye size. The dangerous ones, from cobra to tiger, lie "
        "at the lower right; the harmless ones, from tortoise to horse, at the upper left."
    )
    return Picture(figure, description)


def mistakes_and_cost() -> Picture:
    """Return a picture of the number of mistakes and of the total cost, against the bias."""
    data = animals()
    inputs = neuron.with_ones(data.X)
    biases = np.linspace(-4, 4, 1600)
    weights = np.array([(1, -1, bias) for bias in biases])
    mistake_counts = neuron.mistakes(weights, inputs, data.t).sum(axis=1)
    costs = neuron.total_cost(weights, inputs, data.t)

    figure = new_figure(680, 260)
    mistake_axes, cost_axes = figure.subplots(1, 2)
    mistake_axes.plot(biases, mistake_counts)
    mistake_axes.set(ylabel=_("number of mistakes"), ylim=(-0.5, 13), yticks=range(0, 13, 3))
    cost_axes.plot(biases, costs)
    cost_axes.set(ylabel=_("total cost C"), ylim=(-1, 26), yticks=range(0, 25, 6))
    for axes in (mistake_axes, cost_axes):
        axes.set_xlabel(_("bias b, with w₁ = 1 and w₂ = −1"))
    description = _(
        "Two curves against the bias. The number of mistakes is a staircase with flat steps. "
        "The total cost is a smooth valley, lowest at about the same place."
    )
    return Picture(figure, description)


def tanh_curve() -> Picture:
    """Return a picture of the tanh, with the verdicts that its values stand for."""
    figure = new_figure(520, 260)
    axes = tanh_axes(figure)
    axes.set_ylabel(_("activation a = tanh z"))
    axes.axhline(1, color=SIGNAL, linewidth=1, linestyle="--")
    axes.axhline(-1, color=BACKGROUND, linewidth=1, linestyle="--")
    axes.text(3.9, 0.72, _("surely dangerous"), color=SIGNAL, ha="right")
    axes.text(-3.9, -0.8, _("surely harmless"), color=BACKGROUND)
    axes.plot(0, 0, "o", color=INK)
    axes.text(0.15, -0.22, _("undecided"))
    description = _("The tanh: an S-shaped curve through the origin that levels off at −1 and +1.")
    return Picture(figure, description)


def neuron_diagram() -> Picture:
    """Return a diagram of a neuron, from its inputs through z and a to its verdict."""
    figure, axes = board(680, 220)
    middle = 105  # the height of the main row
    circle = "circle,pad=0.45"
    net_input = node(axes, 340, middle, "z = w₁x₁ + w₂x₂ + b")
    activation = node(axes, 520, middle, "a = tanh z")
    inputs = (
        (_("tooth size"), "x₁", "w₁", 175),
        (_("eye size"), "x₂", "w₂", middle),
        (_("always"), "1", "b", 35),
    )
    for caption, symbol, weight, y in inputs:
        input_node = node(axes, 120, y, symbol, circle)
        link(axes, input_node, net_input)
        axes.text(92, y, caption, ha="right", va="center")
        arrow_height = middle + 0.66 * (y - middle)  # a third of the way along the arrow
        note(axes, 195, arrow_height + 14, "× " + weight, GREEN, size=11)
    link(axes, net_input, activation)
    verdict = node(axes, 635, middle, "±1", circle)
    link(axes, activation, verdict)
    note(axes, 340, 143, _("net input"))
    note(axes, 520, 143, _("activation"))
    note(axes, 635, 143, _("verdict"))
    description = _(
        "A neuron. Tooth size and eye size are multiplied by their weights and added to the bias, "
        "giving z. The tanh turns z into the activation a, whose sign is the verdict."
    )
    return Picture(figure, description)
