"""Standardising: every feature gets mean 0 and standard deviation 1."""

from typing import NamedTuple, Self

import numpy as np

from helpers.arrays import Array


class Scaling(NamedTuple):
    """A shift and a divisor for each feature.

    The names of this class and of its fields are a part of the format of saved models.

    Attributes
    ----------
    mean : array of shape (features,)
        What is subtracted from each feature.
    spread : array of shape (features,)
        What it is then divided by: its standard deviation, or 1 if it is constant.
    """

    mean: Array
    spread: Array

    @classmethod
    def learn(cls, X: Array) -> Self:
        """Return the scaling that standardises the training rows `X`."""
        # Rounding gives a constant column a tiny deviation, which must not be blown up to 1.
        is_constant = (X[0] == X).all(axis=0)
        mean = np.where(is_constant, X[0], X.mean(axis=0, dtype=float))
        spread = np.where(is_constant, 1.0, X.std(axis=0, dtype=float))
        return cls(mean, spread)

    @classmethod
    def none(cls, features: int) -> Self:
        """Return the scaling that leaves so many `features` as they are."""
        return cls(mean=np.zeros(features), spread=np.ones(features))

    def apply(self, X: Array) -> Array:
        """Return the rows `X`, scaled."""
        return (X - self.mean) / self.spread

    def weights_for_raw(self, weights: Array) -> Array:
        """Return the weights that do on raw features what the given ones do on scaled features.

        Parameters
        ----------
        weights : array of shape (..., features + 1)
            A neuron's (w₁, ..., b). Leading axes are separate neurons.
        """
        w = weights[..., :-1] / self.spread
        b = weights[..., -1:] - w @ self.mean[:, np.newaxis]
        return np.concatenate([w, b], axis=-1)

    def weights_for_scaled(self, weights: Array) -> Array:
        """Return the weights that do on scaled features what the given ones do on raw features.

        Parameters
        ----------
        weights : array of shape (features + 1,)
            One neuron's (w₁, ..., b).
        """
        w = weights[:-1]
        b = weights[-1]
        return np.append(w * self.spread, b + w @ self.mean)
