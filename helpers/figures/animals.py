"""Illustrations computed from the animals."""

from itertools import pairwise

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.language import _
from helpers.live.still import Picture
from helpers.networks import neuron
from helpers.plots.plane import Points
from helpers.plots.style import GREEN, INK, legend_above, new_figure


def named_animals() -> Picture:
    data, figure = animals(), new_figure(500, 460)
    axes = figure.add_subplot(xlim=(-0.2, 4.2), ylim=(-0.2, 4.2), aspect="equal")
    axes.set(xticks=range(5), yticks=range(5))
    axes.set(xlabel=data.feature_labels[0], ylabel=data.feature_labels[1])
    axes.grid(color="#EEEEEE")
    points = Points(axes, size=1.2)
    points.update(data.X, data.t)
    legend_above(axes, 2, points.name_classes(data))
    for name, (x1, x2) in zip(data.row_names, data.X, strict=True):
        axes.annotate(name, (x1, x2), (0, 6), textcoords="offset points", ha="center", size=8.5)
    description = _(
        "24 named animals by tooth size and eye size. The dangerous ones, from cobra to tiger, lie "
        "at the lower right; the harmless ones, from tortoise to horse, at the upper left."
    )
    return Picture(figure, description)


def mistakes_and_cost() -> Picture:
    data, b = animals(), np.linspace(-4, 4, 1600)
    weights = np.column_stack([np.ones_like(b), -np.ones_like(b), b])
    inputs, figure = neuron.with_ones(data.X), new_figure(680, 260)
    left, right = figure.subplots(1, 2)
    left.plot(b, neuron.mistakes(weights, inputs, data.t).sum(axis=1))
    left.set(ylabel=_("number of mistakes"), ylim=(-0.5, 13), yticks=range(0, 13, 3))
    right.plot(b, neuron.total_cost(weights, inputs, data.t))
    right.set(ylabel=_("total cost C"), ylim=(-1, 26), yticks=range(0, 25, 6))
    for axes in (left, right):
        axes.set_xlabel(_("bias b, with w₁ = 1 and w₂ = −1"))
    description = _(
        "Two curves against the bias. The number of mistakes is a staircase with flat steps. "
        "The total cost is a smooth valley, lowest at about the same place."
    )
    return Picture(figure, description)


def walking_downhill() -> Picture:
    data, figure = animals(), new_figure(560, 290)
    inputs = neuron.with_ones(data.X)

    def neuron_at(b: float) -> Array:
        return np.array([1.0, -1.0, b])

    def cost(b: float) -> float:
        return float(neuron.total_cost(neuron_at(b), inputs, data.t))

    visited = [2.6]
    for _step in range(8):
        slope = neuron.total_gradient(neuron_at(visited[-1]), inputs, data.t)[2]
        visited.append(visited[-1] - 0.1 * slope)
    axes = figure.add_subplot(xlabel=_("bias b, with w₁ = 1 and w₂ = −1"), ylabel=_("total cost C"))
    axes.set_yticks(range(0, 21, 5))
    biases = np.linspace(-2, 3.2, 200)
    axes.plot(biases, list(map(cost, biases)))
    axes.plot(visited, list(map(cost, visited)), "o", color=INK, markersize=5)
    hop = {"arrowstyle": "->", "color": GREEN, "connectionstyle": "arc3,rad=0.45", "linewidth": 1.6}
    for here, there in pairwise(visited[:6]):
        axes.annotate("", (there, cost(there)), (here, cost(here)), arrowprops=hop)
    axes.annotate(_("start"), (2.6, cost(2.6)), (6, -10), textcoords="offset points")
    description = _(
        "A valley of the cost along the bias. From a start high on the right, steps lead down: "
        "long where the slope is steep, and ever shorter near the bottom."
    )
    return Picture(figure, description)
