"""Standardising: every feature gets mean 0 and standard deviation 1."""

from typing import NamedTuple, Self

import numpy as np

from helpers.arrays import Array


class Scaling(NamedTuple):
    mean: Array
    spread: Array

    @classmethod
    def learn(cls, X: Array) -> Self:
        # Rounding gives a constant column a tiny deviation, which must not be blown up to 1.
        constant = (X[0] == X).all(axis=0)
        mean = np.where(constant, X[0], X.mean(axis=0, dtype=float))
        return cls(mean, np.where(constant, 1.0, X.std(axis=0, dtype=float)))

    @classmethod
    def none(cls, features: int) -> Self:
        return cls(np.zeros(features), np.ones(features))

    def apply(self, X: Array) -> Array:
        return (X - self.mean) / self.spread

    def weights_for_raw(self, weights: Array) -> Array:
        """Turn (w₁, ..., b) for scaled features into the same neuron on raw ones."""
        w = weights[..., :-1] / self.spread
        return np.concatenate([w, weights[..., -1:] - w @ self.mean[:, np.newaxis]], axis=-1)

    def weights_for_scaled(self, weights: Array) -> Array:
        """The inverse of `weights_for_raw`."""
        w = weights[:-1]
        return np.append(w * self.spread, weights[-1] + w @ self.mean)
