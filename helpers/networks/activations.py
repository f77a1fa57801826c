"""Activation functions: each turns a net input z into an activation a."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from helpers.arrays import Array
from helpers.networks.quick import tanh


class Activation(ABC):
    # For an S-shaped one, the place of a between its limits is a probability, with the log-odds
    # steepness · z. Cross-entropy needs this.
    limits: tuple[float, float] | None = None
    steepness: float = 1.0

    @abstractmethod
    def value(self, z: Array) -> Array: ...

    @abstractmethod
    def slope(self, a: Array) -> Array:
        """∂a/∂z, computed from a."""


class Tanh(Activation):
    limits, steepness = (-1.0, 1.0), 2.0

    def value(self, z: Array) -> Array:
        return tanh(z)

    def slope(self, a: Array) -> Array:
        return 1 - a**2


class Sigmoid(Activation):
    """1/(1 + e^(-sz)). Written with the tanh, it cannot overflow."""

    limits = 0.0, 1.0

    def __init__(self, s: float = 1.0) -> None:
        self.steepness = s

    def value(self, z: Array) -> Array:
        return 0.5 + 0.5 * tanh(0.5 * self.steepness * z)

    def slope(self, a: Array) -> Array:
        return self.steepness * a * (1.0 - a)


class Relu(Activation):
    def value(self, z: Array) -> Array:
        return np.maximum(z, 0.0)

    def slope(self, a: Array) -> Array:
        return np.sign(a)


class Bell(Activation):
    def value(self, z: Array) -> Array:
        return np.exp(-z)

    def slope(self, a: Array) -> Array:
        return -a


class Step(Activation):
    def value(self, z: Array) -> Array:
        return np.heaviside(z, 0.0)

    def slope(self, a: Array) -> Array:
        return np.zeros_like(a)


class Rescaling(Activation):
    """The straight line that takes e₀ to a₀ and e₁ to a₁."""

    def __init__(self, e0: float, e1: float, a0: float, a1: float) -> None:
        self._e0, self._a0, self._slope = e0, a0, (a1 - a0) / (e1 - e0)

    def value(self, z: Array) -> Array:
        return self._a0 + self._slope * (z - self._e0)

    def slope(self, a: Array) -> Array:
        return np.full_like(a, self._slope)


@dataclass
class WithoutFlatSpots(Activation):
    """Adds a constant to the slope. Backpropagation then no longer gives the gradient."""

    plain: Activation
    constant: float

    def value(self, z: Array) -> Array:
        return self.plain.value(z)

    def slope(self, a: Array) -> Array:
        return self.plain.slope(a) + self.constant


TANH, SIGMOID, RELU, BELL, LINEAR = Tanh(), Sigmoid(), Relu(), Bell(), Rescaling(0, 1, 0, 1)
BY_NAME = {"tanh": TANH, "relu": RELU, "sigmoid": SIGMOID, "linear": LINEAR}
