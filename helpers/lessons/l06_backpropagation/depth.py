"""Lesson 6: the size of the error signals in each layer of a deep, untrained net."""

import numpy as np

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.networks.activations import RELU, SIGMOID, TANH
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import perceptron, with_ones
from helpers.plots.style import GREY, PURPLE, legend_above, log_axis, moving_line, with_gaps

DEPTH, WIDTH, NETS = 10, 16, 9


def depth() -> Lab:
    """Ten hidden layers, with a menu for their activation and a slider for their weights' size."""
    data = shapes.draw("moons", rows=50)
    lab = Lab(_("How much of the error gets through?"))
    parts = {_("sigmoid"): SIGMOID, _("tanh"): TANH, _("ReLU"): RELU}
    activation = lab.choice(_("activation"), parts)
    size = lab.log_slider(_("size of the weights (1 is usual)"), 0.25, 8, 1)
    description = _(
        "The typical size of δ in each of ten hidden layers, compared with the last of them, on a "
        "logarithmic axis."
    )
    layers = np.arange(1.0, DEPTH + 1)
    axes = lab.axes(description, 600, 320, xlim=(0.7, DEPTH + 0.3), xticks=layers)
    axes.set_xlabel(_("hidden layer: 1 reads the inputs, 10 feeds the output"))
    log_axis(axes, "y", 1e-12, 2e8, _("size of δ ÷ its size in layer 10"), every=4)
    axes.axhline(1, color=GREY, linewidth=0.8, linestyle=":")
    each = moving_line(axes, color=GREY, linewidth=0.6, label=_("nine random nets"))
    middle = moving_line(axes, color=PURPLE, marker="o", label=_("their median"))
    legend_above(axes, 2)

    @lab.draw
    def draw() -> str:
        network = perceptron(2, [WIDTH] * DEPTH, activation.value, CROSS_ENTROPY)
        weights = size.value * network.random_weights(np.random.default_rng(0), NETS)
        records = network.forward(weights, with_ones(data.X))
        deltas = [delta for delta, _slopes in network.backward(records, data.t)][:0:-1]
        sizes = np.sqrt(np.mean(np.square(deltas), axis=(2, 3)))
        shares = (sizes / sizes[-1]).T
        each.set_data(*with_gaps(layers, shares))
        middle.set_data(layers, typical := np.median(shares, axis=0))
        text = _("δ in layer 1 is {share} times that in layer 10: a factor of {factor} a layer.")
        factor = number(typical[0] ** (1 / (DEPTH - 1)))
        return sentences(fill(text, share=bold(scientific(typical[0])), factor=bold(factor)))

    return lab
