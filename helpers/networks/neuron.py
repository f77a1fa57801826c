"""One tanh neuron with the squared error: a network without a hidden layer.

`weights` is (w₁, ..., b), and its leading axes are separate neurons. `inputs` has a row for each
example, and a last column of ones.
"""

from functools import cache

from helpers.arrays import Array, Mask
from helpers.networks.activations import TANH
from helpers.networks.costs import SQUARED_ERROR, squared_error
from helpers.networks.network import Network, perceptron
from helpers.networks.network import with_ones as with_ones


@cache
def _neuron(parameters: int) -> Network:
    return perceptron(parameters - 1, hidden=())


def net_input(weights: Array, inputs: Array) -> Array:
    """Return z = w·x + b for these `weights` and each row of the `inputs`."""
    return _neuron(inputs.shape[1]).scores(weights, inputs)


def activation(weights: Array, inputs: Array) -> Array:
    """Return a = tanh z for these `weights` and each row of the `inputs`."""
    return TANH.value(net_input(weights, inputs))


def row_costs(a: Array, t: Array) -> Array:
    """Return the cost of each row, for its activation `a` and its target `t`."""
    return squared_error(a, t)


def mean_cost(weights: Array, inputs: Array, t: Array) -> Array:
    """Return the mean of the rows' costs, for these `weights`, `inputs` and targets `t`."""
    return _neuron(inputs.shape[1]).mean_cost(weights, inputs, t)


def total_cost(weights: Array, inputs: Array, t: Array) -> Array:
    """Return the sum of the rows' costs, for these `weights`, `inputs` and targets `t`."""
    return row_costs(activation(weights, inputs), t).sum(axis=-1)


def error_signal(a: Array, t: Array) -> Array:
    """Return δ = ∂C/∂z for an activation `a` and its target `t`."""
    return SQUARED_ERROR.error_signal(TANH, a, t)


def mean_gradient(weights: Array, inputs: Array, t: Array) -> Array:
    """Return the gradient of the mean cost, for these `weights`, `inputs` and targets `t`."""
    return _neuron(inputs.shape[1]).gradient(weights, inputs, t)


def total_gradient(weights: Array, inputs: Array, t: Array) -> Array:
    """Return the gradient of the total cost, for these `weights`, `inputs` and targets `t`."""
    return mean_gradient(weights, inputs, t) * len(t)


def mistakes(weights: Array, inputs: Array, t: Array) -> Mask:
    """Return which rows get a wrong verdict, for these `weights`, `inputs` and targets `t`.

    On the boundary the verdict is -1, also where rounding has left z slightly above 0.
    """
    return (net_input(weights, inputs) > 1e-12) != (t > 0)
