"""Lesson 8: four troubles of real nets, each before and after its cure."""

from functools import lru_cache

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.activations import SIGMOID
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron
from helpers.work import finish

ROWS = 100


def rprop() -> Lab:
    """Three layers of sigmoid neurons, with plain descent and with RPROP."""
    lab, network = Lab(_("A net whose slopes have faded")), perceptron(2, (5, 5, 5), SIGMOID)
    eta = lab.log_slider(_("η, and RPROP's first step"), 0.001, 10, 0.1, steps=4)
    frame = BeforeAfter(lab, shapes.draw("rings", rows=ROWS), epochs=100)

    @lru_cache(maxsize=8)
    def train(name: str, eta: float) -> Outcome:
        start, optimizer = uniform_starts(network, NETS), optimizers.named(name, eta)
        return Outcome.of(
            network,
            finish(record_history(network.gradient, optimizer, start, frame.rows, 100)),
            frame.rows,
            2,
        )

    lab.draw(lambda: frame.update(network, train("gd", eta.value), train("rprop", eta.value)))
    return lab
