"""Pruning: cut the links that matter least, and train the others again."""

from collections.abc import Callable

import numpy as np

from helpers.arrays import Array, Mask
from helpers.networks.network import Network
from helpers.networks.training import Gradient

Importance = Callable[[Network, Array, Array, Array], Array]  # from (network, weights, inputs, t)


def size(network: Network, weights: Array, inputs: Array, t: Array) -> Array:
    """Return |w| as the importance of each parameter. Only the weights are used.

    Parameters
    ----------
    network : Network
        The net.
    weights : array of shape (..., size)
        All parameters. Leading axes are separate runs.
    inputs, t : arrays
        The training rows.
    """
    return np.abs(weights)


def saliency(network: Network, weights: Array, inputs: Array, t: Array) -> Array:
    """Return Optimal Brain Damage's ½wₖ² · ∂²C/∂wₖ² as the importance of each parameter.

    Parameters
    ----------
    network : Network
        The net.
    weights : array of shape (..., size)
        All parameters. Leading axes are separate runs.
    inputs, t : arrays
        The training rows.
    """
    h = 1e-3
    result = np.zeros_like(weights)
    for run in np.ndindex(weights.shape[:-1]):
        w = weights[run]
        uncut = np.flatnonzero(w)
        nudges = h * np.eye(len(w))[uncut]
        higher = network.mean_cost(w + nudges, inputs, t)
        here = network.mean_cost(w, inputs, t)
        lower = network.mean_cost(w - nudges, inputs, t)
        second_difference = higher - 2 * here + lower
        result[run][uncut] = 0.5 * w[uncut] ** 2 * second_difference / h**2
    return result


def only_for(kept: Mask, gradient: Gradient) -> Gradient:
    """Return a `gradient` that is 0 for all but the `kept` weights, so that cut ones stay 0."""
    return lambda weights, inputs, t: kept * gradient(weights, inputs, t)


def prune(network: Network, importances: Array, kept: Mask, share: float) -> Mask:
    """Return which parameters are left when the least important links have been cut.

    Parameters
    ----------
    network : Network
        Tells the links from the biases, which are never cut.
    importances : array of shape (..., size)
        How much each parameter matters. Leading axes are separate runs.
    kept : array of shape (..., size)
        What earlier rounds have left. A link that is cut stays cut.
    share : float
        The share of all links that is cut after this round.
    """
    links = network.links()
    importances = np.where(kept, importances, -np.inf)
    importances = np.where(links, importances, np.inf)
    ranks = importances.argsort(axis=-1, kind="stable").argsort(axis=-1)
    return ranks >= round(share * links.sum())
