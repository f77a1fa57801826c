"""What is done to a table before a classifier sees it. All of it is learnt from training rows."""

from statistics import NormalDist
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from helpers.arrays import Array

MAX_RANKS = 200  # quantiles that are kept of each column


class Preparation(NamedTuple):
    """How to fill the gaps of a table, and how to give each column the shape of a Gaussian.

    The names of this class and of its fields are a part of the format of saved models.

    Attributes
    ----------
    medians : array of shape (features,)
        The value that fills the gaps of each column.
    ranks : list of (array, array), or None
        For each column, some of its values in rising order, and the values that they become.
        With None, the columns keep their shapes.
    """

    medians: Array
    ranks: list[tuple[Array, Array]] | None

    @classmethod
    def learn(cls, X: Array, rank_normalize: bool = False) -> Self:
        """Return the preparation that suits some training rows.

        Parameters
        ----------
        X : array of shape (rows, features)
            The training rows, with NaN for a gap. A column of nothing but gaps is filled with 0.
        rank_normalize : bool
            Whether each value is to be replaced by that of the same rank in a standard Gaussian.
        """
        medians = pd.DataFrame(X).median().fillna(0).to_numpy()
        filling_only = cls(medians, ranks=None)
        if not rank_normalize:
            return filling_only
        return cls(medians, ranks=_gaussian_ranks(filling_only.apply(X)))

    def apply(self, X: Array) -> Array:
        """Return the rows `X` with their gaps filled, and rank-normalised if that was learnt."""
        filled = np.where(np.isnan(X), self.medians, X)
        if self.ranks is None:
            return filled
        columns = [
            np.interp(column, values, gaussian_values)
            for column, (values, gaussian_values) in zip(filled.T, self.ranks, strict=True)
        ]
        return np.column_stack(columns)


def _gaussian_ranks(X: Array) -> list[tuple[Array, Array]]:
    """Return for each column its quantiles, and the same quantiles of a standard Gaussian."""
    count = min(len(X), MAX_RANKS)
    shares = (np.arange(count) + 0.5) / count
    gaussian_quantiles = np.array([NormalDist().inv_cdf(share) for share in shares])
    ranks: list[tuple[Array, Array]] = []
    for quantiles in np.quantile(X, shares, axis=0, method="hazen").T:
        # Equal quantiles get the mean of their Gaussian ones.
        values, group = np.unique(quantiles, return_inverse=True)
        means = np.bincount(group, weights=gaussian_quantiles) / np.bincount(group)
        ranks.append((values, means))
    return ranks
