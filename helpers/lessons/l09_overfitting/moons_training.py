"""The training that the lab `overfitting` shows: a net on noisy moons, recorded at each epoch."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.decay import with_decay
from helpers.networks.early_stopping import stop_early
from helpers.networks.experiment import Rows, record_history
from helpers.networks.network import Network, perceptron, with_ones
from helpers.networks.optimizers import Adam
from helpers.work import finish

EPOCHS = 300
BATCHES_PER_EPOCH = 4
VALIDATION_ROWS = 100
TEST_ROWS = 2000


class TrainingHistory(NamedTuple):
    """A net's data, and its weights and costs at the start and after each epoch."""

    network: Network
    training: Dataset
    validation: Dataset
    test: Dataset
    weights: Array  # [epoch, parameter]
    training_costs: Array  # [epoch]
    validation_costs: Array  # [epoch]

    def error_rate(self, epoch: int, data: Dataset) -> float:
        """Return the share of the rows of `data` that the net gets wrong after this `epoch`."""
        inputs, t = _rows(data)
        scores = self.network.scores(self.weights[epoch], inputs)
        return float(np.mean((scores > 0) != (t > 0)))

    def restored_epoch(self, patience: int) -> int:
        """Return the epoch whose weights early stopping keeps, with this `patience`."""
        # `stop_early` returns the best weights. Each epoch's number stands in for its weights.
        epochs = np.arange(EPOCHS + 1.0)[:, np.newaxis]

        def validation_cost(epoch: Array) -> Array:
            return np.asarray(self.validation_costs[int(epoch.item())])

        return int(stop_early(epochs, validation_cost, patience).item())


def train(rows: int, noise: float, width: int, decay: float, seed: int) -> TrainingHistory:
    """Train a net with two hidden layers on noisy moons, with Adam, and return its history.

    Parameters
    ----------
    rows : int
        The number of training rows, at least 4.
    noise : float
        How far the points are scattered around the moons.
    width : int
        The number of neurons in each hidden layer.
    decay : float
        The strength λ of the weight decay.
    seed : int
        Fixes the rows, the starting weights and the shuffling.
    """
    training = shapes.draw("moons", rows=rows, noise=noise, seed=3 * seed)
    validation = shapes.draw("moons", rows=VALIDATION_ROWS, noise=noise, seed=3 * seed + 1)
    test = shapes.draw("moons", rows=TEST_ROWS, noise=noise, seed=3 * seed + 2)
    network = perceptron(2, (width, width), cost=CROSS_ENTROPY)
    start = network.random_weights(np.random.default_rng(seed)).astype(np.float32)
    gradient = with_decay(network, decay)
    batch_size = rows // BATCHES_PER_EPOCH
    weights = finish(
        record_history(gradient, Adam(0.01), start, _rows(training), EPOCHS, batch_size, seed)
    )
    return TrainingHistory(
        network,
        training,
        validation,
        test,
        weights,
        training_costs=network.mean_cost(weights, *_rows(training)),
        validation_costs=network.mean_cost(weights, *_rows(validation)),
    )


def _rows(data: Dataset) -> Rows:
    """Return the inputs and the targets in single precision, which is quicker."""
    return with_ones(data.X).astype(np.float32), data.t.astype(np.float32)
