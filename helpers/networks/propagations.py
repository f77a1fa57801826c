"""Propagation functions: each turns a layer's inputs x into its net inputs z.

`table` has a row of parameters for each neuron. `x` has a row for each input, and a last row of
ones. `x`, `z` and `delta` have a column for each example. Leading axes are separate runs.
"""

from abc import ABC, abstractmethod

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.networks.quick import product


class Propagation(ABC):
    """A propagation function, and the two derivatives that backpropagation needs of it."""

    has_weights = True

    @abstractmethod
    def net_input(self, table: Array, x: Array) -> Array:
        """Return z for a `table` of parameters and the inputs `x`."""

    @abstractmethod
    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        """Return δⱼ · ∂zⱼ/∂θ for each parameter θ, summed over the examples.

        Parameters
        ----------
        table, x, z, delta : arrays
            The layer's parameters, inputs, net inputs and error signals.
        """

    @abstractmethod
    def to_inputs(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        """Return Σⱼ δⱼ · ∂zⱼ/∂xᵢ for each input i and each example.

        Parameters
        ----------
        table, x, z, delta : arrays
            The layer's parameters, inputs, net inputs and error signals.
        """


class WeightedSum(Propagation):
    """z = w·x + b. A neuron's row is (w₁, w₂, ..., b)."""

    def net_input(self, table: Array, x: Array) -> Array:
        return product(table, x)

    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        return product(delta, x.mT)

    def to_inputs(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        return product(table[..., :-1].mT, delta)


class RadialDistance(Propagation):
    """z = |x - c|²/(2σ²). A neuron's row is (c₁, c₂, ..., σ)."""

    has_weights = False

    def net_input(self, table: Array, x: Array) -> Array:
        c = table[..., :-1]
        sigma = table[..., -1:]
        x = x[..., :-1, :]
        squares = (c * c).sum(-1, keepdims=True) - 2 * c @ x + (x * x).sum(-2, keepdims=True)
        return np.maximum(squares, 0.0) / (2 * sigma**2)

    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        c = table[..., :-1]
        sigma = table[..., -1:]
        to_c = (c * delta.sum(-1, keepdims=True) - delta @ x[..., :-1, :].mT) / sigma**2
        to_sigma = -2 * (delta * z).sum(-1, keepdims=True) / sigma
        return np.concatenate([to_c, to_sigma], axis=-1)

    def to_inputs(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        c = table[..., :-1]
        scaled = delta / table[..., -1:] ** 2
        return x[..., :-1, :] * scaled.sum(-2, keepdims=True) - c.mT @ scaled


class SmoothMaximum(Propagation):
    """z = Σu^(q+1) / (k + Σu^q), with the terms uᵢ = wᵢxᵢ ≥ 0. A neuron's row is (w₁, ..., k).

    The larger the power `q`, the closer z comes to the largest term.
    """

    def __init__(self, q: float = 10.0) -> None:
        self.q = q

    def net_input(self, table: Array, x: Array) -> Array:
        u, denominator = self._terms(table, x)
        return (u ** (self.q + 1)).sum(-2) / denominator

    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        to_u, to_k = self._to_terms(table, x, z, delta)
        to_w = (to_u * x[..., np.newaxis, :-1, :]).sum(-1)
        return np.concatenate([to_w, to_k.sum(-1, keepdims=True)], axis=-1)

    def to_inputs(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        to_u, _to_k = self._to_terms(table, x, z, delta)
        return (to_u * table[..., :-1, np.newaxis]).sum(-3)

    def _terms(self, table: Array, x: Array) -> tuple[Array, Array]:
        """u[neuron, input, example], and k + Σu^q."""
        u = table[..., :-1, np.newaxis] * x[..., np.newaxis, :-1, :]
        if (u < 0).any():
            raise ValueError(_("The smooth maximum needs terms wᵢxᵢ that are not negative."))
        denominator = table[..., -1:] + (u**self.q).sum(-2)
        return u, np.where(denominator == 0, 1.0, denominator)  # all terms are 0, and so is z

    def _to_terms(self, table: Array, x: Array, z: Array, delta: Array) -> tuple[Array, Array]:
        q = self.q
        u, denominator = self._terms(table, x)
        share = delta / denominator
        to_u = u ** (q - 1) * ((q + 1) * u - q * z[..., np.newaxis, :]) * share[..., np.newaxis, :]
        return to_u, -z * share


WEIGHTED_SUM = WeightedSum()
RADIAL_DISTANCE = RadialDistance()
