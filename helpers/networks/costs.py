"""Cost functions: what an output neuron pays for missing its target t, and its error signal."""

from abc import ABC, abstractmethod

import numpy as np

from helpers.arrays import Array
from helpers.networks.activations import Activation


class Cost(ABC):
    """A cost function, and the error signal with which backpropagation starts."""

    @abstractmethod
    def value(self, activation: Activation, z: Array, a: Array, t: Array) -> Array:
        """Return each output neuron's cost for each example.

        Parameters
        ----------
        activation : Activation
            The output layer's activation function.
        z, a, t : arrays
            Its net inputs, its activations and their targets.
        """

    @abstractmethod
    def error_signal(self, activation: Activation, a: Array, t: Array) -> Array:
        """Return δ = ∂C/∂a · ∂a/∂z.

        Parameters
        ----------
        activation : Activation
            The output layer's activation function.
        a, t : arrays
            Its activations and their targets.
        """


def squared_error(a: Array, t: Array) -> Array:
    """Return ½(t - a)² for activations `a` and targets `t`."""
    return 0.5 * (t - a) ** 2


class SquaredError(Cost):
    """C = ½(t - a)²."""

    def value(self, activation: Activation, z: Array, a: Array, t: Array) -> Array:
        return squared_error(a, t)

    def error_signal(self, activation: Activation, a: Array, t: Array) -> Array:
        return (a - t) * activation.slope(a)


class CrossEntropy(Cost):
    """-ln of the probability that the neuron gives to the target."""

    def value(self, activation: Activation, z: Array, a: Array, t: Array) -> Array:
        assert activation.limits
        low, high = activation.limits
        # Computed from z, the cost stays finite where a has been rounded to a limit.
        log_odds = activation.steepness * z
        softplus = np.maximum(log_odds, 0.0) + np.log1p(np.exp(-np.abs(log_odds)))
        target_probability = (t - low) / (high - low)
        return softplus - target_probability * log_odds

    def error_signal(self, activation: Activation, a: Array, t: Array) -> Array:
        # The activation's slope cancels. For the tanh and the plain sigmoid, a - t is left.
        assert activation.limits
        low, high = activation.limits
        return activation.steepness / (high - low) * (a - t)


class ClassWeighted(Cost):
    """Another `cost`, times one weight for the `background` rows and another for the `signal`."""

    def __init__(self, cost: Cost, background: float, signal: float) -> None:
        self._cost = cost
        self._mean = (signal + background) / 2
        self._half_difference = (signal - background) / 2

    def value(self, activation: Activation, z: Array, a: Array, t: Array) -> Array:
        return self._weights(t) * self._cost.value(activation, z, a, t)

    def error_signal(self, activation: Activation, a: Array, t: Array) -> Array:
        return self._weights(t) * self._cost.error_signal(activation, a, t)

    def _weights(self, t: Array) -> Array:
        return self._mean + self._half_difference * t


SQUARED_ERROR = SquaredError()
CROSS_ENTROPY = CrossEntropy()
BY_NAME = {"squared error": SQUARED_ERROR, "cross-entropy": CROSS_ENTROPY}
