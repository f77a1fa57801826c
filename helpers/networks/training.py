"""The one training loop. It yields its states, so playing, sweeping and stopping only read it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.networks.optimizers import Optimizer

Gradient = Callable[[Array, Array, Array], Array]  # (weights, inputs, t) to a gradient
Update = Callable[[Array, Array, Array], Array]  # (weights, inputs, t) to new weights


class State(NamedTuple):
    """The `weights` after a step, and whether that step `ends_epoch`."""

    weights: Array
    ends_epoch: bool


def descend(gradient: Gradient, optimizer: Optimizer) -> Update:
    """Return the update that adds the `optimizer`'s step for this `gradient`."""
    return lambda weights, inputs, t: weights + optimizer(gradient(weights, inputs, t))


def train(
    update: Update,
    weights: Array,
    inputs: Array,
    t: Array,
    *,
    epochs: int,
    batch_size: int,
    rng: np.random.Generator | None = None,
) -> Iterator[State]:
    """Update the weights once for each batch, and yield the state after every step.

    Parameters
    ----------
    update : callable
        Returns the new weights, for some weights and a batch of inputs and targets.
    weights : array of shape (..., size)
        The starting weights. Leading axes are separate runs.
    inputs, t : arrays
        The rows, and their targets.
    epochs, batch_size : int
        The number of passes through the rows, and the rows for each step.
    rng : numpy.random.Generator, optional
        With it, every epoch takes the rows in a new order.
    """
    rows = len(t)
    for _epoch in range(epochs):
        if rng is not None and batch_size < rows:
            order = rng.permutation(rows)
            inputs = inputs.take(order, axis=0)
            t = t.take(order, axis=0)
        for first in range(0, rows, batch_size):
            end = first + batch_size
            weights = update(weights, inputs[first:end], t[first:end])
            yield State(weights, end >= rows)


def path(start: Array, states: Iterable[State]) -> Array:
    """Return the weights at the `start` and in each of the `states`, as one array."""
    return np.array([start, *(state.weights for state in states)])


def after_each_epoch(states: Iterable[State]) -> Iterator[Array]:
    """Yield the weights of those `states` that end an epoch."""
    return (state.weights for state in states if state.ends_epoch)


def last(history: Iterable[Array]) -> Array:
    """Run through a `history` of weights, and return the last ones."""
    return deque(history, maxlen=1).pop()


def on_all_rows(update: Update, start: Array, inputs: Array, t: Array, epochs: int) -> Array:
    """Return the path of batch descent, in which every step is an epoch.

    Parameters
    ----------
    update : callable
        Returns the new weights, for some weights and a batch of inputs and targets.
    start : array
        The starting weights.
    inputs, t : arrays
        The rows, and their targets.
    epochs : int
        The number of steps.
    """
    return path(start, train(update, start, inputs, t, epochs=epochs, batch_size=len(t)))


def on_a_formula(
    slope: Callable[[Array], Array], optimizer: Optimizer, start: Array, steps: int
) -> Array:
    """Return the path of descent on a cost that is a formula, and needs no data.

    Parameters
    ----------
    slope : callable
        Returns the gradient at some weights.
    optimizer : callable
        Returns the step for a gradient.
    start : array
        The starting weights.
    steps : int
        The number of steps.
    """
    update = descend(lambda weights, _inputs, _t: slope(weights), optimizer)
    one_empty_row = (np.empty((1, 0)), np.empty(1))
    return on_all_rows(update, start, *one_empty_row, steps)
