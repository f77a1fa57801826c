"""The illustrations of lesson 6."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.lessons.shared.diagrams import CIRCLE, board, layers, link, node, note
from helpers.networks import activations, propagations
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import GREEN, GREY, INK, PURPLE, new_figure


def small_net() -> Picture:
    """Show a net with two inputs, two hidden neurons and one output neuron."""
    figure, axes = board(480, 170)
    columns: dict[float, dict[float, str]] = {
        70: {130: "x₁", 60: "x₂"},
        240: {130: "a₁", 60: "a₂"},
        410: {95: "aₒ"},
    }
    layers(axes, columns)
    note(axes, 70, 18, _("input layer"))
    note(axes, 240, 18, _("hidden layer"))
    note(axes, 410, 18, _("output layer"))
    description = _("Two inputs each feed two hidden neurons, which both feed one output neuron.")
    return Picture(figure, description)


def inside_a_neuron() -> Picture:
    """Show a neuron's propagation function and activation function, and a nerve cell's parts."""
    figure, axes = board(720, 215)
    propagation = node(axes, 290, 120, _("propagation\nfunction"))
    activation = node(axes, 470, 120, _("activation\nfunction"))
    for symbol, y in (("x₁", 180), ("x₂", 120), ("x₃", 60)):
        input_node = node(axes, 90, y, symbol, CIRCLE)
        link(axes, input_node, propagation)
    link(axes, propagation, activation)
    output_node = node(axes, 640, 120, "a", CIRCLE)
    link(axes, activation, output_node)
    note(axes, 385, 134, "z", size=11)
    note(axes, 190, 178, _("parameters θ"), GREEN, size=10)
    note(axes, 120, 20, _("synapses, strong or weak"), PURPLE)
    note(axes, 300, 20, _("the cell body collects"), PURPLE)
    note(axes, 470, 20, _("it fires, or stays quiet"), PURPLE)
    note(axes, 635, 20, _("the axon passes it on"), PURPLE)
    description = _(
        "Three inputs enter a propagation function, whose result z enters an activation function, "
        "whose result is a. In a nerve cell, these are synapses, cell body, firing and axon."
    )
    return Picture(figure, description)


def errors_flow_back() -> Picture:
    """Show how a hidden neuron collects the error signals of the neurons that it feeds."""
    figure, axes = board(700, 230)
    middle = 125
    source = node(axes, 50, middle, "i", "circle,pad=0.6")
    hidden = node(axes, 260, middle, "j", "circle,pad=0.6")
    cost = node(axes, 650, middle, "Cₓ")
    link(axes, source, hidden)
    note(axes, 155, middle + 15, "wⱼᵢ", GREEN, size=11)
    for subscript, y in (("₁", 195), ("₂", middle), ("₃", 55)):
        later = node(axes, 480, y, "δ" + subscript, CIRCLE)
        link(axes, hidden, later)
        link(axes, later, cost)
        link_y = middle + 0.57 * (y - middle)  # where the link passes below its label
        note(axes, 385, link_y + 15, f"w{subscript}ⱼ", GREEN, size=11)
    note(axes, 215, 62, "∂Cₓ/∂aⱼ = δ₁w₁ⱼ + δ₂w₂ⱼ + δ₃w₃ⱼ", PURPLE, size=10.5)
    axes.annotate(
        "", xy=(150, 18), xytext=(560, 18), arrowprops={"arrowstyle": "-|>", "color": GREY}
    )
    note(axes, 300, 31, _("the error signals travel this way"), GREY)
    description = _(
        "Neuron j feeds three later neurons, which all affect the cost. Its share of the blame is "
        "the sum of their error signals, each times the weight of its link."
    )
    return Picture(figure, description)


def activation_gallery() -> Picture:
    """Show six activation functions, each with its slope."""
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
    for axes, (title, activation) in zip(grid.flat, gallery.items(), strict=True):
        lowest_z = 0 if isinstance(activation, activations.Bell) else -3
        z = np.linspace(lowest_z, 3, 400)
        a = activation.value(z)
        _plot_with_slope(axes, title, z, a, activation.slope(a))
        axes.set(xlim=(-3, 3), ylim=(-1.2, 1.7), yticks=[-1, 0, 1], xlabel=_("net input z"))
        axes.label_outer()
    _add_legend(figure, _("activation a"), _("its slope ∂a/∂z"))
    description = _(
        "Six activation functions and their slopes. The slopes of tanh and sigmoid vanish on both "
        "sides, that of ReLU jumps from 0 to 1, and that of the step is 0 everywhere."
    )
    return Picture(figure, description)


def propagation_gallery() -> Picture:
    """Show three propagation functions against the first input, each with its slope."""
    figure = new_figure(760, 250)
    gallery = {
        _("weighted sum\nw = (0.5, 1), b = −2"): (propagations.WEIGHTED_SUM, (0.5, 1, -2)),
        _("radial distance\nc = (2, 2), σ = 1"): (propagations.RADIAL_DISTANCE, (2, 2, 1)),
        _("smooth maximum\nw = (1, 1), k = 0, q = 10"): (propagations.SmoothMaximum(), (1, 1, 0)),
    }
    x1 = np.linspace(0, 4, 200)
    x2 = np.full_like(x1, 2)
    x = np.array([x1, x2, np.ones_like(x1)])
    grid = figure.subplots(1, 3, sharey=True)
    for axes, (title, (propagation, parameters)) in zip(grid, gallery.items(), strict=True):
        table = np.array([parameters], dtype=float)  # a layer of one neuron
        z = propagation.net_input(table, x)
        dz_dx1, _dz_dx2 = propagation.to_inputs(table, x, z, np.ones_like(z))
        _plot_with_slope(axes, title, x1, z.ravel(), dz_dx1)
        axes.set_xlabel(_("input x₁, with x₂ = 2"))
    _add_legend(figure, _("net input z"), _("its slope ∂z/∂x₁"))
    description = _(
        "Three propagation functions against x₁: a straight line, a parabola around the centre, "
        "and a curve that stays near 2 until x₁ becomes the larger input."
    )
    return Picture(figure, description)


def three_rules() -> Picture:
    """Show AND and OR, whose classes a line can separate, and XOR, for which no line can."""
    figure = new_figure(720, 285)
    data = shapes.switches()
    total = data.X.sum(axis=1)
    # The title, the rows that are on, and the x₁ + x₂ of a separating line.
    rules = (
        (_("AND: both are up"), total > 1, 1),
        (_("OR: at least one is up"), total > -1, -1),
        (_("XOR: exactly one is up"), total == 0, None),
    )
    for axes, (title, is_on, threshold) in zip(figure.subplots(1, 3), rules, strict=True):
        points = Points(axes, 1.4)
        points.update(data.X, np.where(is_on, 1.0, -1.0))
        frame_features(axes, data)
        axes.set(title=title, aspect=1)
        if threshold is None:
            axes.text(0, 0, "?", size=24, ha="center", va="center")
        else:
            x1 = np.array([-2, 2])
            axes.plot(x1, threshold - x1, color=INK)
    legend = figure.legend(handles=points.name_classes(data), loc="outside upper center", ncols=2)
    for handle in legend.get_lines():
        handle.set_animated(False)  # it has copied this from the points, and would not be drawn
    description = _(
        "Four points for each of AND, OR and XOR. A line separates on from off for the first two. "
        "For XOR, the two classes lie on crossing diagonals."
    )
    return Picture(figure, description)


def _plot_with_slope(axes: Axes, title: str, x: Array, values: Array, slopes: Array) -> None:
    axes.axhline(0, color=GREY, linewidth=0.7)
    axes.plot(x, values)
    axes.plot(x, slopes, color=GREEN, linestyle="--")
    axes.set(title=title, xlim=(x[0], x[-1]))


def _add_legend(figure: Figure, value_label: str, slope_label: str) -> None:
    """Name the two curves of `_plot_with_slope`, once for the whole figure."""
    _zero_line, value_line, slope_line = figure.axes[0].get_lines()
    figure.legend(
        [value_line, slope_line], [value_label, slope_label], loc="outside upper center", ncols=2
    )
