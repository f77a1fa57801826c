"""Lesson 8: four troubles of real nets, each before and after its cure."""

from functools import lru_cache

from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l08_training_clinic.before_after import NETS, BeforeAfter
from helpers.networks import optimizers
from helpers.networks.activations import TANH, WithoutFlatSpots
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import Layer, Network, perceptron
from helpers.work import finish

ROWS = 100


def flat_spots() -> Lab:
    """A 2-6-1 net that starts saturated. All cures are judged by the squared error."""
    lab, plain = Lab(_("A net on a plateau")), perceptron(2, (6,))
    size = lab.slider(_("starting weights up to ±"), 1, 16, 6, step=1)

    def lifted(constant: float) -> Network:
        activation = WithoutFlatSpots(TANH, constant)
        return Network(2, [Layer(6, activation), Layer(1, activation)])

    cures = {_("slope + {c}").format(c=c): lifted(c) for c in (0.1, 0.01, 1)}
    cure = lab.choice(
        _("cure"), cures | {_("cross-entropy"): perceptron(2, (6,), cost=CROSS_ENTROPY)}
    )
    frame = BeforeAfter(lab, shapes.draw("moons", rows=ROWS), epochs=200)

    @lru_cache(maxsize=8)
    def train(network: Network, size: float) -> Outcome:
        start, descent = size * uniform_starts(plain, NETS), optimizers.gradient_descent(0.3)
        return Outcome.of(
            plain,
            finish(record_history(network.gradient, descent, start, frame.rows, 200)),
            frame.rows,
            4,
        )

    lab.draw(lambda: frame.update(plain, train(plain, size.value), train(cure.value, size.value)))
    return lab
