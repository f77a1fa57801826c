"""Many runs of one net on one table, with their costs along the way."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.networks.network import Network
from helpers.networks.optimizers import Optimizer
from helpers.networks.training import Gradient, after_each_epoch, descend, train
from helpers.work import Work

Rows = tuple[Array, Array]  # inputs and t


def uniform_starts(network: Network, runs: int, seed: int = 0) -> Array:
    """Return weights from -1 to 1 for so many `runs` of a `network`. The `seed` fixes them."""
    return np.random.default_rng(seed).uniform(-1, 1, (runs, network.size))


def record_history(
    gradient: Gradient,
    optimizer: Optimizer,
    start: Array,
    rows: Rows,
    epochs: int,
    batch_size: int | None = None,
    seed: int = 0,
) -> Work[Array]:
    """Train, and return the weights at the start and after each epoch.

    Parameters
    ----------
    gradient, optimizer : callable
        They give the slope of the cost, and the step for that slope.
    start : array of shape (..., size)
        The starting weights. Leading axes are separate runs, which all get the same batches.
    rows : (array, array)
        The inputs and the targets.
    epochs : int
        The number of passes through the rows.
    batch_size : int, optional
        The rows for each step. The default is all.
    seed : int
        Fixes the shuffling.
    """
    inputs, t = rows
    update = descend(gradient, optimizer)
    rng = np.random.default_rng(seed)
    size = batch_size or len(t)
    states = train(update, start, inputs, t, epochs=epochs, batch_size=size, rng=rng)
    weights = [start]
    for after_epoch in after_each_epoch(states):
        weights.append(after_epoch)
        yield None
    return np.array(weights)


class Outcome(NamedTuple):
    """The learning curves of several runs.

    Attributes
    ----------
    epochs : array of shape (points,)
        The epochs at which the cost was measured.
    costs : array of shape (runs, points)
        The mean cost.
    weights : array of shape (runs, size)
        The weights at the end.
    """

    epochs: Array
    costs: Array
    weights: Array

    @classmethod
    def of(cls, network: Network, weights: Array, rows: Rows, every: int = 1) -> "Outcome":
        """Measure the cost along a recorded history.

        Parameters
        ----------
        network : Network
            The net that was trained.
        weights : array of shape (epochs + 1, runs, size)
            What `record_history` has returned.
        rows : (array, array)
            The inputs and the targets on which to measure.
        every : int
            The number of epochs between two measurements.
        """
        costs = np.array([network.mean_cost(runs, *rows) for runs in weights[::every]])
        epochs = every * np.arange(len(costs), dtype=float)
        return cls(epochs, np.moveaxis(costs, 0, -1), weights[-1])
