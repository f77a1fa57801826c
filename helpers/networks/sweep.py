"""Plain gradient descent for one neuron, or for a neuron at each of many learning rates."""

import numpy as np

from helpers.arrays import Array
from helpers.networks import neuron
from helpers.networks.optimizers import gradient_descent
from helpers.networks.training import Update, after_each_epoch, descend, train


def plain_descent(eta: float | Array) -> Update:
    """Return the update of gradient descent at the rate `eta`.

    For one row, it is the delta rule.
    """
    return descend(neuron.mean_gradient, gradient_descent(eta))


def sweep(
    etas: float | Array,
    inputs: Array,
    t: Array,
    *,
    epochs: int,
    batch_size: int,
    seed: int | None = None,
) -> Array:
    """Train from zero, and return the weights at the start and after each epoch.

    The result has the shape (epochs + 1, rates, weights). A single rate gives no `rates` axis.

    Parameters
    ----------
    etas : float or array
        The learning rates.
    inputs, t : arrays
        The features with a last column of ones, and the targets.
    epochs, batch_size : int
        The number of passes through the rows, and the rows for each step.
    seed : int, optional
        With it, the rows are shuffled, alike for all rates.
    """
    start = np.zeros((*np.shape(etas), inputs.shape[1]), dtype=inputs.dtype)
    update = plain_descent(np.asarray(etas, dtype=inputs.dtype)[..., np.newaxis])
    rng = None if seed is None else np.random.default_rng(seed)
    states = train(update, start, inputs, t, epochs=epochs, batch_size=batch_size, rng=rng)
    return np.array([start, *after_each_epoch(states)])
