"""The lab that compares remedies for a net whose neurons start saturated."""

from functools import lru_cache

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, ROWS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.activations import TANH, WithoutFlatSpots
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import Layer, Network, perceptron
from helpers.work import finish

EPOCHS = 200
HIDDEN_NEURONS = 6
LEARNING_RATE = 0.3


def flat_spots() -> Lab:
    """Show how flat-spot elimination and cross-entropy get nets off a plateau.

    Nine 2-6-1 nets learn the moons from large starting weights, without and with the remedy.
    """
    lab = Lab(_("A net on a plateau"))
    start_size = lab.slider(_("starting weights up to ±"), 1, 16, 6, step=1)
    remedy = lab.choice(_("cure"), _treated_networks())
    comparison = BeforeAfter(lab, shapes.draw("moons", rows=ROWS), EPOCHS)
    plain = perceptron(2, (HIDDEN_NEURONS,))

    @lru_cache(maxsize=8)
    def train(network: Network, largest_weight: float) -> Outcome:
        start = largest_weight * uniform_starts(plain, NETS)
        optimizer = optimizers.gradient_descent(LEARNING_RATE)
        training = record_history(network.gradient, optimizer, start, comparison.rows, EPOCHS)
        # All remedies are measured by the plain net's squared error, so that they can be compared.
        return Outcome.of(plain, finish(training), comparison.rows, every=4)

    @lab.draw
    def draw() -> str:
        untreated = train(plain, start_size.value)
        treated = train(remedy.value, start_size.value)
        return comparison.update(plain, untreated, treated)

    return lab


def _treated_networks() -> dict[str, Network]:
    """Return a network for each remedy, by its name in the menu."""
    networks = {}
    for constant in (0.1, 0.01, 1):
        activation = WithoutFlatSpots(TANH, constant)
        layers = [Layer(HIDDEN_NEURONS, activation), Layer(1, activation)]
        networks[_("slope + {c}").format(c=constant)] = Network(2, layers)
    networks[_("cross-entropy")] = perceptron(2, (HIDDEN_NEURONS,), cost=CROSS_ENTROPY)
    return networks
