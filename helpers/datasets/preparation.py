"""What is done to a table before a classifier sees it. All of it is learnt from training rows."""

from statistics import NormalDist
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from helpers.arrays import Array

MAX_RANKS = 200


class Preparation(NamedTuple):
    """Gaps get the column's median. With `ranks`, each column then gets a Gaussian's shape."""

    medians: Array
    ranks: list[tuple[Array, Array]] | None  # for each column: values, and what they become

    @classmethod
    def learn(cls, X: Array, rank_normalize: bool = False) -> Self:
        medians = pd.DataFrame(X).median().fillna(0).to_numpy()
        if not rank_normalize:
            return cls(medians, None)
        count = min(len(X), MAX_RANKS)
        shares = (np.arange(count) + 0.5) / count
        places = np.array([NormalDist().inv_cdf(share) for share in shares])
        ranks: list[tuple[Array, Array]] = []
        for quantiles in np.quantile(cls(medians, None).apply(X), shares, axis=0, method="hazen").T:
            values, which = np.unique(quantiles, return_inverse=True)
            ranks.append((values, np.bincount(which, places) / np.bincount(which)))  # ties share
        return cls(medians, ranks)

    def apply(self, X: Array) -> Array:
        filled = np.where(np.isnan(X), self.medians, X)
        if self.ranks is None:
            return filled
        columns = zip(filled.T, self.ranks, strict=True)
        return np.column_stack([np.interp(x, *ranks) for x, ranks in columns])
