"""The illustrations of lesson 6."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import board, layers, link, node, note
from helpers.networks import activations, propagations
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import GREEN, GREY, INK, PURPLE, new_figure


def small_net() -> Picture:
    figure, axes = board(480, 170)
    layers(axes, {70: {130: "x₁", 60: "x₂"}, 240: {130: "a₁", 60: "a₂"}, 410: {95: "aₒ"}})
    for x, words in ((70, _("input layer")), (240, _("hidden layer")), (410, _("output layer"))):
        note(axes, x, 18, words)
    description = _("Two inputs each feed two hidden neurons, which both feed one output neuron.")
    return Picture(figure, description)


def inside_a_neuron() -> Picture:
    figure, axes = board(720, 215)
    propagation = node(axes, 290, 120, _("propagation\nfunction"))
    activation = node(axes, 470, 120, _("activation\nfunction"))
    for symbol, y in (("x₁", 180), ("x₂", 120), ("x₃", 60)):
        link(axes, node(axes, 90, y, symbol, "circle,pad=0.45"), propagation)
    link(axes, propagation, activation)
    link(axes, activation, node(axes, 640, 120, "a", "circle,pad=0.45"))
    note(axes, 385, 134, "z", size=11)
    note(axes, 190, 178, _("parameters θ"), GREEN, 10)
    for x, words in (
        (120, _("synapses, strong or weak")),
        (300, _("the cell body collects")),
        (470, _("it fires, or stays quiet")),
        (635, _("the axon passes it on")),
    ):
        note(axes, x, 20, words, PURPLE)
    description = _(
        "Three inputs enter a propagation function, whose result z enters an activation function, "
        "whose result is a. In a nerve cell, these are synapses, cell body, firing and axon."
    )
    return Picture(figure, description)


def errors_flow_back() -> Picture:
    figure, axes = board(700, 230)
    source = node(axes, 50, 125, "i", "circle,pad=0.6")
    hidden = node(axes, 260, 125, "j", "circle,pad=0.6")
    cost = node(axes, 650, 125, "Cₓ")
    link(axes, source, hidden)
    note(axes, 155, 140, "wⱼᵢ", GREEN, 11)
    for k, y in (("₁", 195), ("₂", 125), ("₃", 55)):
        later = node(axes, 480, y, "δ" + k, "circle,pad=0.45")
        link(axes, hidden, later)
        link(axes, later, cost)
        note(axes, 385, 125 + 0.57 * (y - 125) + 15, f"w{k}ⱼ", GREEN, 11)
    note(axes, 215, 62, "∂Cₓ/∂aⱼ = δ₁w₁ⱼ + δ₂w₂ⱼ + δ₃w₃ⱼ", PURPLE, 10.5)
    axes.annotate("", (150, 18), (560, 18), arrowprops={"arrowstyle": "-|>", "color": GREY})
    note(axes, 300, 31, _("the error signals travel this way"), GREY)
    description = _(
        "Neuron j feeds three later neurons, which all affect the cost. Its share of the blame is "
        "the sum of their error signals, each times the weight of its link."
    )
    return Picture(figure, description)


def _panel(axes: Axes, title: str, x: Array, values: Array, slopes: Array) -> None:
    axes.axhline(0, color=GREY, linewidth=0.7)
    axes.plot(x, values)
    axes.plot(x, slopes, color=GREEN, linestyle="--")
    axes.set(title=title, xlim=x[[0, -1]])


def _finish(figure: Figure, value: str, slope: str, description: str) -> Picture:
    figure.legend(figure.axes[0].lines[1:], [value, slope], loc="outside upper center", ncols=2)
    return Picture(figure, description)


def activation_gallery() -> Picture:
    figure = new_figure(760, 390)
    gallery = {
        _("tanh"): activations.TANH,
        _("sigmoid, s = 2"): activations.Sigmoid(2),
        _("ReLU"): activations.RELU,
        _("bell, for z ≥ 0"): activations.Bell(),
        _("rescaling [−2, 2] to [0, 1]"): activations.Rescaling(-2, 2, 0, 1),
        _("step"): activations.Step(),
    }
    grid = figure.subplots(2, 3, sharex=True, sharey=True)
    for axes, (title, part) in zip(grid.flat, gallery.items(), strict=True):
        z = np.linspace(0 if isinstance(part, activations.Bell) else -3, 3, 400)
        _panel(axes, title, z, part.value(z), part.slope(part.value(z)))
        axes.set(xlim=(-3, 3), ylim=(-1.2, 1.7), yticks=[-1, 0, 1], xlabel=_("net input z"))
        axes.label_outer()
    description = _(
        "Six activation functions and their slopes. The slopes of tanh and sigmoid vanish on both "
        "sides, that of ReLU jumps from 0 to 1, and that of the step is 0 everywhere."
    )
    return _finish(figure, _("activation a"), _("its slope ∂a/∂z"), description)


def propagation_gallery() -> Picture:
    figure, x1 = new_figure(760, 250), np.linspace(0, 4, 200)
    gallery = {
        _("weighted sum\nw = (0.5, 1), b = −2"): (propagations.WEIGHTED_SUM, (0.5, 1, -2)),
        _("radial distance\nc = (2, 2), σ = 1"): (propagations.RADIAL_DISTANCE, (2, 2, 1)),
        _("smooth maximum\nw = (1, 1), k = 0, q = 10"): (propagations.SmoothMaximum(), (1, 1, 0)),
    }
    x = np.array([x1, np.full_like(x1, 2), np.ones_like(x1)])
    grid = figure.subplots(1, 3, sharey=True)
    for axes, (title, (part, row)) in zip(grid, gallery.items(), strict=True):
        table = np.array([row], dtype=float)
        z = part.net_input(table, x)
        _panel(axes, title, x1, z[0], part.to_inputs(table, x, z, np.ones_like(z))[0])
        axes.set_xlabel(_("input x₁, with x₂ = 2"))
    description = _(
        "Three propagation functions against x₁: a straight line, a parabola around the centre, "
        "and a curve that stays near 2 until x₁ becomes the larger input."
    )
    return _finish(figure, _("net input z"), _("its slope ∂z/∂x₁"), description)


def three_rules() -> Picture:
    figure, data = new_figure(720, 285), shapes.switches()
    total = data.X.sum(axis=1)
    rules = (
        (_("AND: both are up"), total > 1, 1),
        (_("OR: at least one is up"), total > -1, -1),
        (_("XOR: exactly one is up"), total == 0, None),
    )
    for axes, (title, on, line) in zip(figure.subplots(1, 3), rules, strict=True):
        points = Points(axes, 1.4)
        points.update(data.X, np.where(on, 1.0, -1.0))
        frame_features(axes, data)
        axes.set(title=title, aspect=1)
        if line:
            axes.plot([-2, 2], [line + 2, line - 2], color=INK)
        else:
            axes.text(0, 0, "?", size=24, ha="center", va="center")
    legend = figure.legend(handles=points.name_classes(data), loc="outside upper center", ncols=2)
    for handle in legend.get_lines():
        handle.set_animated(False)
    description = _(
        "Four points for each of AND, OR and XOR. A line separates on from off for the first two. "
        "For XOR, the two classes lie on crossing diagonals."
    )
    return Picture(figure, description)
