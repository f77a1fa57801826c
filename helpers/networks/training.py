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
    weights: Array
    ends_epoch: bool


def descend(gradient: Gradient, optimizer: Optimizer) -> Update:
    """The update that adds the optimiser's step for this gradient."""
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
    """Update once for each batch. With `rng`, every epoch takes the rows in a new order."""
    rows = len(t)
    for _epoch in range(epochs):
        if rng is not None and batch_size < rows:
            order = rng.permutation(rows)
            inputs, t = inputs.take(order, axis=0), t.take(order, axis=0)
        for first in range(0, rows, batch_size):
            end = first + batch_size
            weights = update(weights, inputs[first:end], t[first:end])
            yield State(weights, end >= rows)


def path(start: Array, states: Iterable[State]) -> Array:
    """The weights at the start and after every step."""
    return np.array([start, *(state.weights for state in states)])


def after_each_epoch(states: Iterable[State]) -> Iterator[Array]:
    return (state.weights for state in states if state.ends_epoch)


def last(history: Iterable[Array]) -> Array:
    return deque(history, maxlen=1).pop()


def on_all_rows(update: Update, start: Array, inputs: Array, t: Array, epochs: int) -> Array:
    """The path of batch descent, in which every step is an epoch."""
    return path(start, train(update, start, inputs, t, epochs=epochs, batch_size=len(t)))


def on_a_formula(
    slope: Callable[[Array], Array], optimizer: Optimizer, start: Array, steps: int
) -> Array:
    """The path down a cost that needs no data, so that one empty row will do."""
    update = descend(lambda weights, _inputs, _t: slope(weights), optimizer)
    return on_all_rows(update, start, np.empty((1, 0)), np.empty(1), steps)
