"""The lab `depth`, which shows how gradients vanish or explode in a deep, untrained net."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.networks.activations import RELU, SIGMOID, TANH, Activation
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import perceptron, with_ones
from helpers.plots.style import GREY, PURPLE, legend_above, log_axis, moving_line, with_gaps

DEPTH = 10  # hidden layers
WIDTH = 16  # neurons in each
NET_COUNT = 9
LAYER_NUMBERS = np.arange(1.0, DEPTH + 1)


def depth() -> Lab:
    """Show the size of the error signal δ in each of ten hidden layers, for nine random nets.

    A menu chooses the activation function, and a slider the size of the weights.
    """
    data = shapes.draw("moons", rows=50)
    lab = Lab(_("How much of the error gets through?"))
    activations = {_("sigmoid"): SIGMOID, _("tanh"): TANH, _("ReLU"): RELU}
    activation = lab.choice(_("activation"), activations)
    weight_size = lab.log_slider(_("size of the weights (1 is usual)"), 0.25, 8, 1)

    axes = _add_axes(lab)
    net_lines = moving_line(axes, color=GREY, linewidth=0.6, label=_("nine random nets"))
    median_line = moving_line(axes, color=PURPLE, marker="o", label=_("their median"))
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        sizes = _relative_delta_sizes(data, activation.value, weight_size.value)
        medians = np.median(sizes, axis=0)
        net_lines.set_data(*with_gaps(LAYER_NUMBERS, sizes))
        median_line.set_data(LAYER_NUMBERS, medians)
        return _readout(first_layer_size=medians[0])

    return lab


def _add_axes(lab: Lab) -> Axes:
    description = _(
        "The typical size of δ in each of ten hidden layers, compared with the last of them, on a "
        "logarithmic axis."
    )
    axes = lab.axes(description, 600, 320, xlim=(0.7, DEPTH + 0.3), xticks=LAYER_NUMBERS)
    axes.set_xlabel(_("hidden layer: 1 reads the inputs, 10 feeds the output"))
    log_axis(axes, "y", 1e-12, 2e8, _("size of δ ÷ its size in layer 10"), every=4)
    axes.axhline(1, color=GREY, linewidth=0.8, linestyle=":")
    return axes


def _relative_delta_sizes(data: Dataset, activation: Activation, weight_size: float) -> Array:
    """Return the root mean square of δ, divided by that in the last layer, as [net, layer]."""
    network = perceptron(2, [WIDTH] * DEPTH, activation, CROSS_ENTROPY)
    weights = weight_size * network.random_weights(np.random.default_rng(0), NET_COUNT)
    records = network.forward(weights, with_ones(data.X))
    deltas = [delta for delta, _slopes in network.backward(records, data.t)]
    deltas.reverse()  # the backward pass begins at the output
    squares = np.square(deltas[:DEPTH])  # [hidden layer, net, neuron, example]
    sizes: Array = np.sqrt(np.mean(squares, axis=(2, 3)))
    return np.transpose(sizes / sizes[-1])


def _readout(first_layer_size: float) -> str:
    factor = first_layer_size ** (1 / (DEPTH - 1))
    text = _("δ in layer 1 is {share} times that in layer 10: a factor of {factor} a layer.")
    share = scientific(first_layer_size)
    return sentences(fill(text, share=bold(share), factor=bold(number(factor))))
