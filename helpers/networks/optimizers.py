"""Optimisers: each turns a gradient into the step to add to the weights.

`eta` may be a column of learning rates, one for each of many stacked runs.
"""

import itertools
from collections.abc import Callable

import numpy as np

from helpers.arrays import Array
from helpers.language import _

Optimizer = Callable[[Array], Array]


def gradient_descent(eta: float | Array) -> Optimizer:
    """Return the optimiser whose step is the gradient times minus the learning rate `eta`."""
    return lambda gradient: -eta * gradient


def falling_rate(eta: float | Array, half_life: float | Array) -> Optimizer:
    """Return gradient descent whose rate starts at `eta`, and halves every `half_life` steps."""
    steps = itertools.count()
    return lambda gradient: -eta * 0.5 ** (next(steps) / half_life) * gradient


class Momentum:
    """Gradient descent at the rate `eta`, which keeps a share `gamma` of its last step."""

    def __init__(self, eta: float | Array, gamma: float | Array) -> None:
        self.eta = eta
        self.gamma = gamma
        self.last_step: float | Array = 0.0

    def __call__(self, gradient: Array) -> Array:
        step = -self.eta * gradient + self.gamma * self.last_step
        self.last_step = step
        return step


def best_momentum(m: float, L: float) -> tuple[float, float]:
    """Return the η and the γ that converge fastest, for curvatures from `m` to `L`."""
    eta = 4 / (L**0.5 + m**0.5) ** 2
    gamma = ((L**0.5 - m**0.5) / (L**0.5 + m**0.5)) ** 2
    return eta, gamma


class Rprop:
    """iRprop⁻: follow the gradient's sign, with a step size for each weight, from `first_size`."""

    def __init__(self, first_size: float | Array) -> None:
        self.size = first_size
        self.last_sign: float | Array = 0.0

    def __call__(self, gradient: Array) -> Array:
        sign = np.sign(gradient)
        held = sign * self.last_sign > 0
        turned = sign * self.last_sign < 0
        factor = np.where(held, 1.2, np.where(turned, 0.5, 1.0)).astype(gradient.dtype)
        self.size = np.clip(factor * self.size, 1e-6, 50.0)
        self.last_sign = np.where(turned, 0.0, sign)  # after a change of sign, it skips a step
        return -self.last_sign * self.size


class Adam:
    """Divide a running mean of the gradient by the root of a running mean of its square.

    The step is this ratio times minus the learning rate `eta`.
    """

    def __init__(self, eta: float | Array) -> None:
        self.eta = eta
        self.count = 0
        self.mean: float | Array = 0.0
        self.square: float | Array = 0.0

    def __call__(self, gradient: Array) -> Array:
        self.count += 1
        self.mean = 0.9 * self.mean + 0.1 * gradient
        self.square = 0.999 * self.square + 0.001 * gradient**2
        # Both means start at 0, so the early ones are too small by these factors.
        mean = self.mean / (1 - 0.9**self.count)
        square = self.square / (1 - 0.999**self.count)
        return -self.eta * mean / (np.sqrt(square) + 1e-8)


def named(name: str, eta: float | Array, gamma: float = 0.0) -> Optimizer:
    """Return a new optimiser.

    Parameters
    ----------
    name : "gd", "rprop" or "adam"
        Its kind.
    eta : float or array
        The learning rate. For RPROP, it is the size of the first step.
    gamma : float
        The momentum, which only "gd" takes.
    """
    if name == "gd":
        return Momentum(eta, gamma) if gamma else gradient_descent(eta)
    if name not in ("rprop", "adam"):
        message = _('There is no optimiser {name!r}. Choose "gd", "rprop" or "adam".')
        raise ValueError(message.format(name=name))
    if gamma:
        raise ValueError(_('momentum works only with optimizer="gd".'))
    return Rprop(eta) if name == "rprop" else Adam(eta)
