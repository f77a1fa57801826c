"""The illustrations of lesson 3."""

from itertools import pairwise

import numpy as np

from helpers.datasets.catalogue import animals
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.style import GREEN, INK, new_figure


def walking_downhill() -> Picture:
    """Return a picture of eight steps of gradient descent on the bias alone."""
    data = animals()
    inputs = neuron.with_ones(data.X)

    def cost(b: float) -> float:
        return float(neuron.total_cost(np.array([1.0, -1.0, b]), inputs, data.t))

    def slope(b: float) -> float:
        gradient = neuron.total_gradient(np.array([1.0, -1.0, b]), inputs, data.t)
        _w1_slope, _w2_slope, bias_slope = gradient
        return float(bias_slope)

    start = 2.6
    eta = 0.1
    visited = [start]
    for _step in range(8):
        b = visited[-1]
        visited.append(b - eta * slope(b))

    figure = new_figure(560, 290)
    axes = figure.add_subplot(xlabel=_("bias b, with w₁ = 1 and w₂ = −1"), ylabel=_("total cost C"))
    axes.set_yticks(range(0, 21, 5))
    biases = np.linspace(-2, 3.2, 200)
    axes.plot(biases, [cost(b) for b in biases])
    axes.plot(visited, [cost(b) for b in visited], "o", color=INK, markersize=5)
    arrow = {
        "arrowstyle": "->",
        "color": GREEN,
        "connectionstyle": "arc3,rad=0.45",
        "linewidth": 1.6,
    }
    for old, new in pairwise(visited[:6]):  # the later steps are too short for an arrow
        axes.annotate("", (new, cost(new)), xytext=(old, cost(old)), arrowprops=arrow)
    axes.annotate(_("start"), (start, cost(start)), xytext=(6, -10), textcoords="offset points")
    description = _(
        "A valley of the cost along the bias. From a start high on the right, steps lead down: "
        "long where the slope is steep, and ever shorter near the bottom."
    )
    return Picture(figure, description)
