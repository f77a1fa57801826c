"""Pruning: cut the links that matter least, and train the others again."""

from collections.abc import Callable

import numpy as np

from helpers.arrays import Array, Mask
from helpers.networks.network import Network
from helpers.networks.training import Gradient

Importance = Callable[[Network, Array, Array, Array], Array]  # from (network, weights, inputs, t)


def size(network: Network, weights: Array, inputs: Array, t: Array) -> Array:
    return np.abs(weights)


def saliency(network: Network, weights: Array, inputs: Array, t: Array) -> Array:
    """Optimal Brain Damage's ½wₖ² · ∂²C/∂wₖ², with the curvature from second differences."""
    h, result = 1e-3, np.zeros_like(weights)
    for run in np.ndindex(weights.shape[:-1]):
        w, uncut = weights[run], np.flatnonzero(weights[run])
        nudges = h * np.eye(len(w))[uncut]
        higher, here, lower = (
            network.mean_cost(at, inputs, t) for at in (w + nudges, w, w - nudges)
        )
        result[run][uncut] = 0.5 * w[uncut] ** 2 * (higher - 2 * here + lower) / h**2
    return result


def only_for(kept: Mask, gradient: Gradient) -> Gradient:
    """A weight that is cut gets no slope, and so stays at 0."""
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
