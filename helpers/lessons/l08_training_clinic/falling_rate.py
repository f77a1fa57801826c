"""Lesson 8: four troubles of real nets, each before and after its cure."""

from functools import lru_cache

import numpy as np

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron
from helpers.work import finish

ROWS = 100


def falling_rate() -> Lab:
    """A 2-6-1 net on noisy moons, in batches of 10, with a constant and with a falling η."""
    lab, network = Lab(_("A net that cannot settle")), perceptron(2, (6,), cost=CROSS_ENTROPY)
    eta = lab.log_slider(_("learning rate η at the start"), 0.1, 3.2, 1, steps=10)
    half_life = lab.slider(_("epochs in which η halves"), 1, 30, 10, step=1)
    frame = BeforeAfter(lab, shapes.draw("moons", rows=ROWS, noise=0.5), epochs=40, lowest=0.1)

    @lru_cache(maxsize=8)
    def train(eta: float, half_life: float) -> Outcome:
        descent = optimizers.falling_rate(eta, half_life * ROWS / 10)
        weights = finish(
            record_history(
                network.gradient, descent, uniform_starts(network, NETS), frame.rows, 40, 10
            )
        )
        return Outcome.of(network, weights, frame.rows)

    lab.draw(
        lambda: frame.update(network, train(eta.value, np.inf), train(eta.value, half_life.value))
    )
    return lab
