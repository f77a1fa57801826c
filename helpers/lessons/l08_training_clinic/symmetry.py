"""The lab on symmetry breaking: hidden neurons that start equal stay equal."""

from functools import lru_cache

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.labs.readout import fill, sentences
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, ROWS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import Network, perceptron
from helpers.plots.style import INK, moving_line, with_gaps
from helpers.work import finish

EPOCHS = 200
HIDDEN_NEURONS = 6
TOLERANCE = 0.01  # two neurons count as equal if none of their parameters differ by this much


def symmetry() -> Lab:
    """Show that hidden neurons which start equal act as one, unless noise tells them apart.

    Nine 2-6-1 nets learn the rings, without and with a random nudge to their starting weights.
    """
    lab = Lab(_("Six neurons that act as one"))
    nudge = lab.log_slider(_("random nudge up to ±"), 1e-8, 1, 0.1, steps=1)
    comparison = BeforeAfter(lab, shapes.draw("rings", rows=ROWS), EPOCHS)
    neuron_lines = [
        moving_line(plane.axes, color=INK, linewidth=0.9, linestyle=":")
        for plane in comparison.planes
    ]
    network = perceptron(2, (HIDDEN_NEURONS,))
    symmetric_start = _symmetric_starts(network)

    @lru_cache(maxsize=8)
    def train(largest_nudge: float) -> Outcome:
        start = symmetric_start + largest_nudge * uniform_starts(network, NETS, seed=1)
        optimizer = optimizers.Momentum(eta=0.1, gamma=0.9)
        training = record_history(network.gradient, optimizer, start, comparison.rows, EPOCHS)
        return Outcome.of(network, finish(training), comparison.rows, every=4)

    @lab.draw
    def draw() -> str:
        untreated = train(0)
        treated = train(nudge.value)
        counts = []
        for lines, outcome in zip(neuron_lines, (untreated, treated), strict=True):
            hidden, _output = network.tables(outcome.weights[comparison.shown])
            lines.set_data(*_boundaries(hidden))
            counts.append(_count_different(hidden))
        untreated_count, treated_count = counts
        text = _(
            "Different hidden neurons (dotted lines): {untreated} untreated, {treated} treated."
        )
        remark = fill(text, untreated=untreated_count, treated=treated_count)
        return comparison.update(network, untreated, treated) + sentences(remark)

    return lab


def _symmetric_starts(network: Network) -> Array:
    """Return random weights in which each net's hidden neurons are all copies of its first."""
    weights = uniform_starts(network, NETS)
    hidden, output = network.tables(weights)  # views of the weights: [net, neuron, parameter]
    hidden[:] = hidden[:, :1]
    # The copies share the first neuron's link to the output. The last parameter is the bias.
    output[..., :-1] = output[..., :1] / HIDDEN_NEURONS
    return weights


def _boundaries(hidden: Array) -> tuple[Array, Array]:
    """Return the x₁ and x₂ of the lines z = 0, for a table with a row for each hidden neuron."""
    w1, w2, b = np.hsplit(hidden, 3)
    # A point is the complex number x₁ + i·x₂, so a factor of i turns it by a right angle.
    normal = w1 + 1j * w2
    direction = normal / abs(normal)
    distance_from_origin = -b / abs(normal)
    far_along_the_line = np.array([10j, -10j])
    ends = direction * (distance_from_origin + far_along_the_line)
    return with_gaps(ends.real, ends.imag)


def _count_different(hidden: Array) -> int:
    """Return how many different neurons there are in a table with a row for each."""
    differences = np.abs(hidden - hidden[:, np.newaxis]).max(axis=-1)  # [neuron, neuron]
    first_equal_neuron = (differences < TOLERANCE).argmax(axis=1)
    return len(set(first_equal_neuron))
