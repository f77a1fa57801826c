"""The lab that compares plain descent with RPROP on a net whose gradients vanish."""

from functools import lru_cache

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, ROWS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.activations import SIGMOID
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron
from helpers.work import finish

EPOCHS = 100


def rprop() -> Lab:
    """Show how RPROP trains nets whose gradients are too small for plain descent.

    Nine nets with three hidden layers of sigmoid neurons learn the rings with each optimiser.
    """
    lab = Lab(_("A net whose slopes have faded"))
    eta = lab.log_slider(_("η, and RPROP's first step"), 0.001, 10, 0.1, steps=4)
    comparison = BeforeAfter(lab, shapes.draw("rings", rows=ROWS), EPOCHS)
    network = perceptron(2, (5, 5, 5), SIGMOID)

    @lru_cache(maxsize=8)
    def train(optimizer_name: str, rate: float) -> Outcome:
        start = uniform_starts(network, NETS)
        optimizer = optimizers.named(optimizer_name, rate)
        training = record_history(network.gradient, optimizer, start, comparison.rows, EPOCHS)
        return Outcome.of(network, finish(training), comparison.rows, every=2)

    @lab.draw
    def draw() -> str:
        untreated = train("gd", eta.value)
        treated = train("rprop", eta.value)
        return comparison.update(network, untreated, treated)

    return lab
