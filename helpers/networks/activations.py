"""Activation functions: each turns a net input z into an activation a."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.networks.quick import tanh


class Activation(ABC):
    """An activation function and its slope.

    Attributes
    ----------
    limits : (float, float) or None
        The lowest and the highest activation of an S-shaped function. The place of a between them
        is a probability, which cross-entropy needs.
    steepness : float
        That probability has the log-odds steepness · z.
    """

    limits: tuple[float, float] | None = None
    steepness: float = 1.0

    @abstractmethod
    def value(self, z: Array) -> Array:
        """Return the activation a for the net input `z`."""

    @abstractmethod
    def slope(self, a: Array) -> Array:
        """Return ∂a/∂z, computed from the activation `a`."""


class Tanh(Activation):
    """a = tanh z."""

    limits = (-1.0, 1.0)
    steepness = 2.0

    def value(self, z: Array) -> Array:
        return tanh(z)

    def slope(self, a: Array) -> Array:
        return 1 - a**2


class Sigmoid(Activation):
    """a = 1/(1 + e^(-sz)), with the steepness `s`. Written with the tanh, it cannot overflow."""

    limits = (0.0, 1.0)

    def __init__(self, s: float = 1.0) -> None:
        self.steepness = s

    def value(self, z: Array) -> Array:
        return 0.5 + 0.5 * tanh(0.5 * self.steepness * z)

    def slope(self, a: Array) -> Array:
        return self.steepness * a * (1.0 - a)


class Relu(Activation):
    """The rectified linear unit: a = max(z, 0)."""

    def value(self, z: Array) -> Array:
        return np.maximum(z, 0.0)

    def slope(self, a: Array) -> Array:
        return np.sign(a)


class Bell(Activation):
    """a = e^(-z). After a radial distance, this is a Gaussian."""

    def value(self, z: Array) -> Array:
        return np.exp(-z)

    def slope(self, a: Array) -> Array:
        return -a


class Step(Activation):
    """a is 1 if z is above 0, and otherwise 0. Its slope is 0, so descent cannot train it."""

    def value(self, z: Array) -> Array:
        return np.heaviside(z, 0.0)

    def slope(self, a: Array) -> Array:
        return np.zeros_like(a)


class Rescaling(Activation):
    """The straight line that takes the net input `e0` to `a0`, and `e1` to `a1`."""

    def __init__(self, e0: float, e1: float, a0: float, a1: float) -> None:
        self._e0 = e0
        self._a0 = a0
        self._slope = (a1 - a0) / (e1 - e0)

    def value(self, z: Array) -> Array:
        return self._a0 + self._slope * (z - self._e0)

    def slope(self, a: Array) -> Array:
        return np.full_like(a, self._slope)


@dataclass
class WithoutFlatSpots(Activation):
    """Flat-spot elimination: a `plain` activation function, with a `constant` added to its slope.

    Backpropagation then no longer gives the gradient.
    """

    plain: Activation
    constant: float

    def value(self, z: Array) -> Array:
        return self.plain.value(z)

    def slope(self, a: Array) -> Array:
        return self.plain.slope(a) + self.constant


TANH = Tanh()
SIGMOID = Sigmoid()
RELU = Relu()
BELL = Bell()
LINEAR = Rescaling(0, 1, 0, 1)
BY_NAME = {"tanh": TANH, "relu": RELU, "sigmoid": SIGMOID, "linear": LINEAR}
