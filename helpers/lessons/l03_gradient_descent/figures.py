"""The illustrations of lesson 3."""

from itertools import pairwise

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.figures.picture import Picture
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.style import GREEN, INK, new_figure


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
