"""Early stopping: keep the weights of the best epoch, and give up when no better one comes."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from helpers.arrays import Array


class EarlyStopping:
    """Watches the weights after each epoch. Leading axes are separate runs, which stop separately.

    Parameters
    ----------
    cost : callable
        Returns the validation cost of some weights, for each run.
    patience : int
        A run gives up after so many epochs without a new best.
    warm_up : int
        The number of first epochs that cannot be the best.

    Attributes
    ----------
    best : array
        The weights of least cost so far.
    """

    best: Array

    def __init__(self, cost: Callable[[Array], Any], patience: int, warm_up: int = 0) -> None:
        self._cost = cost
        self._patience = patience
        self._warm_up = warm_up
        self._epochs = 0

    def update(self, weights: Array) -> bool:
        """Take the `weights` after one more epoch, and return whether all runs have given up."""
        self._epochs += 1
        if self._epochs <= self._warm_up:
            return False
        cost = np.asarray(self._cost(weights))
        if self._epochs == self._warm_up + 1:
            self.best = weights
            self._least_cost = cost
            self._waited = np.zeros(cost.shape, dtype=int)
            return False
        improved = (cost < self._least_cost) & (self._waited < self._patience)
        self.best = np.where(improved[..., np.newaxis], weights, self.best)
        self._least_cost = np.where(improved, cost, self._least_cost)
        self._waited = np.where(improved, 0, self._waited + 1)
        return bool(self._waited.min() >= self._patience)


def stop_early(history: Iterable[Array], cost: Callable[[Array], Any], patience: int) -> Array:
    """Return the best weights of a `history`, as `EarlyStopping` finds them.

    It judges them by their `cost`, and gives up after `patience` epochs without a new best.
    """
    stopping = EarlyStopping(cost, patience)
    for weights in history:
        if stopping.update(weights):
            break
    return stopping.best
