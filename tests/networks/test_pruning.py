import numpy as np
import pytest

from helpers.networks import Layer, Network, perceptron, with_ones
from helpers.networks.activations import LINEAR
from helpers.networks.experiment import record_history
from helpers.networks.optimizers import Adam
from helpers.networks.pruning import only_for, prune, saliency, size
from helpers.work import finish


def test_for_least_squares_the_saliency_is_exactly_the_damage(rng):
    inputs, t = with_ones(rng.normal(size=(30, 3)) * [0.1, 1, 10]), rng.normal(size=30)
    network, weights = Network(3, [Layer(1, LINEAR)]), np.linalg.lstsq(inputs, t)[0]
    damage = network.mean_cost(weights * (1 - np.eye(4)), inputs, t) - network.mean_cost(
        weights, inputs, t
    )
    assert saliency(network, weights, inputs, t) == pytest.approx(damage, rel=1e-5)


@pytest.mark.parametrize("importance", [size, saliency])
def test_the_least_important_links_are_cut_and_stay_cut(importance, rng):
    network = perceptron(2, (5, 2))
    rows, links = (with_ones(rng.normal(size=(20, 2))), rng.choice([-1.0, 1], 20)), network.links()
    start, gone = network.random_weights(rng, 3), False

    weights, kept, rounds = start, np.ones(start.shape, dtype=bool), []
    for share in (0.5, 0.75):
        kept = prune(network, importance(network, weights, *rows), kept, share)
        cut = kept * weights
        gradient = only_for(kept, network.gradient)
        weights = finish(record_history(gradient, Adam(0.05), cut, rows, 5))[-1]
        rounds.append((cut, weights))
    for count, (cut, retrained) in zip((11, 16), rounds, strict=True):
        assert ((cut == 0) == (retrained == 0)).all() and ((cut == 0) >= gone).all()
        gone = cut == 0
        assert gone.sum(axis=1).tolist() == [count] * 3 and not gone[:, ~links].any()
    for values, first in zip(importance(network, start, *rows), rounds[0][0] == 0, strict=True):
        assert values[first].max() <= values[links & ~first].min()
