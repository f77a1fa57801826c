"""A Jordan net is a feed-forward net whose last input, the context, is its own last output."""

import numpy as np

from helpers.arrays import Array
from helpers.networks.network import Network


def through_time(net: Network, weights: Array, X: Array, link: float = 1.0) -> tuple[Array, Array]:
    """Run sequences through the net, and return its inputs and its outputs at every step.

    Parameters
    ----------
    net : Network
        Its last feature is the context.
    weights : array of shape (size,)
        All parameters.
    X : array of shape (sequences, steps, features)
        The features, without the context, which starts at 0.
    link : float
        The factor from an output to the next context. 0 leaves a feed-forward net.
    """
    outputs = np.zeros(X.shape[:2])
    contexts = np.zeros_like(outputs)
    ones = np.ones_like(outputs)
    inputs = np.dstack([X, contexts, ones])
    for step in range(X.shape[1]):
        inputs[:, step, -2] = link * outputs[:, step - 1]
        outputs[:, step] = net.forward(weights, inputs[:, step])[-1].a[0]
    return inputs, outputs


def feed_forward_gradient(net: Network, weights: Array, inputs: Array, t: Array) -> Array:
    """Return the gradient of the mean cost, as if no context depended on the weights.

    Parameters
    ----------
    net : Network
        Its last feature is the context.
    weights : array of shape (size,)
        All parameters.
    inputs : array of shape (sequences, steps, features + 2)
        What `through_time` has returned. Each step counts as a row of its own.
    t : array
        A target for every step.
    """
    return net.gradient(weights, inputs.reshape(t.size, -1), t.ravel())
