"""The lab that compares a constant learning rate with a falling one."""

from functools import lru_cache

import numpy as np

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, ROWS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron
from helpers.work import finish

EPOCHS = 40
BATCH_SIZE = 10


def falling_rate() -> Lab:
    """Show how a falling learning rate lets nets settle that train on small batches.

    Nine 2-6-1 nets learn noisy moons in batches of 10, with a constant and with a falling rate.
    """
    lab = Lab(_("A net that cannot settle"))
    eta = lab.log_slider(_("learning rate η at the start"), 0.1, 3.2, 1, steps=10)
    half_life = lab.slider(_("epochs in which η halves"), 1, 30, 10, step=1)
    data = shapes.draw("moons", rows=ROWS, noise=0.5)
    comparison = BeforeAfter(lab, data, EPOCHS, lowest=0.1)
    network = perceptron(2, (6,), cost=CROSS_ENTROPY)

    @lru_cache(maxsize=8)
    def train(first_rate: float, epochs_to_halve: float) -> Outcome:
        steps_to_halve = epochs_to_halve * ROWS / BATCH_SIZE
        optimizer = optimizers.falling_rate(first_rate, steps_to_halve)
        start = uniform_starts(network, NETS)
        training = record_history(
            network.gradient, optimizer, start, comparison.rows, EPOCHS, BATCH_SIZE
        )
        return Outcome.of(network, finish(training), comparison.rows)

    @lab.draw
    def draw() -> str:
        constant = train(eta.value, np.inf)
        falling = train(eta.value, half_life.value)
        return comparison.update(network, constant, falling)

    return lab
