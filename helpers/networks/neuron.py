"""One tanh neuron and its squared-error cost.

`weights` is (w₁, ..., b), and `inputs` has a last column of ones for the bias to multiply.
Leading axes of `weights` are separate neurons, so that many are computed in one pass.
"""

import numpy as np

from helpers.arrays import Array, Mask


def with_ones(X: Array) -> Array:
    """The `inputs` for features `X`."""
    return np.column_stack([X, np.ones(len(X), dtype=X.dtype)])


def net_input(weights: Array, inputs: Array) -> Array:
    return weights @ inputs.T


def activation(weights: Array, inputs: Array) -> Array:
    return np.tanh(net_input(weights, inputs))


def row_costs(a: Array, t: Array) -> Array:
    return 0.5 * (t - a) ** 2


def total_cost(weights: Array, inputs: Array, t: Array) -> Array:
    return row_costs(activation(weights, inputs), t).sum(axis=-1)


def mean_cost(weights: Array, inputs: Array, t: Array) -> Array:
    return total_cost(weights, inputs, t) / len(t)


def error_signal(a: Array, t: Array) -> Array:
    """δ = ∂Cₓ/∂z = -(t - a)(1 - a²)."""
    return (a - t) * (1.0 - a * a)


def total_gradient(weights: Array, inputs: Array, t: Array) -> Array:
    return error_signal(activation(weights, inputs), t) @ inputs


def mean_gradient(weights: Array, inputs: Array, t: Array) -> Array:
    return total_gradient(weights, inputs, t) / len(t)


def mistakes(weights: Array, inputs: Array, t: Array) -> Mask:
    """On the boundary the verdict is -1, also where rounding has left z a hair above 0."""
    return (net_input(weights, inputs) > 1e-12) != (t > 0)
