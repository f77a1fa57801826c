"""The experiment that the lab `pruning` shows: train nets, then prune and retrain in rounds."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.catalogue import biopsies
from helpers.datasets.scaling import Scaling
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.decay import with_decay
from helpers.networks.experiment import Rows, record_history
from helpers.networks.network import Network, perceptron, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.pruning import Importance, only_for, prune, saliency, size
from helpers.work import Work

NETS = 9
PERCENT_STEP = 10
PERCENTS = np.arange(0, 100, PERCENT_STEP)  # of the links, cut after each round
DECAY = 0.001
LEARNING_RATE = 0.02
TRAINING_EPOCHS = 300
RETRAINING_EPOCHS = 40

# The indices along the axes "criterion" and "stage" of a result.
BY_SIZE = 0
BY_SALIENCY = 1
JUST_CUT = 0
RETRAINED = 1


class PruningResult(NamedTuple):
    """The nets after each round of pruning, and their accuracies on the validation rows."""

    network: Network
    weights: Array  # [criterion, round, stage, net, parameter]
    accuracies: Array  # [criterion, round, stage, net]


def train_and_prune(data_name: str, hidden: tuple[int, ...], seed: int = 0) -> Work[PruningResult]:
    """Train nine nets, prune them by size and by saliency, and return every stage.

    Parameters
    ----------
    data_name : {"moons", "wdbc"}
        The data: noisy moons, or the biopsies.
    hidden : tuple of int
        The number of neurons in each hidden layer.
    seed : int
        Fixes the starting weights.
    """
    training, validation = _training_and_validation_rows(data_name)
    inputs, _t = training
    features = inputs.shape[1] - 1  # the last column holds the ones for the biases
    network = perceptron(features, hidden, cost=CROSS_ENTROPY)
    start = network.random_weights(np.random.default_rng(seed), NETS)
    gradient = with_decay(network, DECAY)
    optimizer = Adam(LEARNING_RATE)
    history = yield from record_history(gradient, optimizer, start, training, TRAINING_EPOCHS)
    unpruned = history[-1]

    by_size = yield from _prune_in_rounds(network, unpruned, size, training)
    by_saliency = yield from _prune_in_rounds(network, unpruned, saliency, training)
    weights = np.array([by_size, by_saliency])
    return PruningResult(network, weights, _accuracies(network, weights, validation))


def _training_and_validation_rows(data_name: str) -> tuple[Rows, Rows]:
    if data_name == "moons":
        training = shapes.draw("moons", rows=200, noise=0.3, seed=0)
        validation = shapes.draw("moons", rows=1000, noise=0.3, seed=1)
        return (with_ones(training.X), training.t), (with_ones(validation.X), validation.t)
    available, _test = biopsies().split()  # the test rows stay untouched
    training, validation = available.split()
    scaling = Scaling.learn(training.X)
    training_inputs = with_ones(scaling.apply(training.X))
    validation_inputs = with_ones(scaling.apply(validation.X))
    return (training_inputs, training.t), (validation_inputs, validation.t)


def _prune_in_rounds(
    network: Network, unpruned: Array, importance: Importance, rows: Rows
) -> Work[Array]:
    """Return the weights [round, stage, net, parameter]. Round 0 cuts nothing."""
    gradient = with_decay(network, DECAY)
    weights = unpruned
    kept = np.ones(unpruned.shape, dtype=bool)
    rounds = [(unpruned, unpruned)]
    for percent in PERCENTS[1:]:
        kept = prune(network, importance(network, weights, *rows), kept, percent / 100)
        just_cut = kept * weights
        history = yield from record_history(
            only_for(kept, gradient), Adam(LEARNING_RATE), just_cut, rows, RETRAINING_EPOCHS
        )
        weights = history[-1]
        rounds.append((just_cut, weights))
    return np.array(rounds)


def _accuracies(network: Network, weights: Array, rows: Rows) -> Array:
    """Return the share of rows that each of the `weights[..., net, parameter]` gets right."""
    inputs, t = rows
    accuracies = np.empty(weights.shape[:-1])
    # One group of nets at a time, because a forward pass of all would take much memory.
    for group in np.ndindex(weights.shape[:-2]):
        is_right = (network.scores(weights[group], inputs) > 0) == (t > 0)
        accuracies[group] = is_right.mean(axis=-1)
    return accuracies
