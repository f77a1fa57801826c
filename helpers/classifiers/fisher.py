"""Fisher's linear discriminant."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from helpers.arrays import Array, Mask
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.language import _, with_thousands

MAX_FEATURES = 5000  # the covariance has their square
NUMBERS_AT_ONCE = 40_000  # few enough to stay in the processor's cache
# Where neither class spreads, J is infinite. This finds such a direction, and ignores duplicates.
LEAST_VARIANCE = 1e-10
MIN_ROWS_PER_FEATURE = 5  # with fewer, the correlations between the features are mostly chance
MIN_FEATURES_TO_SHRINK = 5  # so that a worked example of a few points obeys the plain formula


@dataclass(eq=False, kw_only=True)
class Fisher(Classifier):
    """Fisher's discriminant: project onto u = 2(Vₛ + Vᵦ)⁻¹(μₛ - μᵦ), and cut midway.

    With the factor 2, the score is ln f/g for Gaussians of equal covariance. It takes up to 5,000
    features. Constant and duplicate columns do no harm.

    Parameters
    ----------
    shrinkage : float or "auto"
        The share by which all covariances between two features are reduced, from 0 to 1. With
        few rows, they are mostly chance. "auto" is 1 - rows / (5 × features) if that is positive
        and there are at least five features, and otherwise 0.

    Attributes
    ----------
    weights_ : array
        (u₁, u₂, ..., b), in the features' own units.
    separation_ : float
        Fisher's criterion J.
    """

    shrinkage: float | Literal["auto"] = "auto"

    def _fit(self, X: Array, t: Array) -> None:
        settings.check(vars(self), {"shrinkage": settings.proportion() | settings.one_of("auto")})
        if X.shape[1] > MAX_FEATURES:
            message = _("X has {count} features. Fisher's limit is {most}.")
            raise ValueError(
                message.format(count=with_thousands(X.shape[1]), most=with_thousands(MAX_FEATURES))
            )
        mu_s, V_s = moments(X, t > 0)
        mu_b, V_b = moments(X, t < 0)
        gap = mu_s - mu_b
        V = V_s + V_b
        shrinkage = self._shrinkage(len(t), int(np.count_nonzero(V.diagonal())))
        if shrinkage:
            V = (1 - shrinkage) * V + shrinkage * np.diag(V.diagonal())
        unit = np.sqrt(V.diagonal() + gap**2)
        unit[unit == 0] = np.inf  # a constant column gets no weight
        unit_free = V / np.outer(unit, unit) + LEAST_VARIANCE * np.eye(len(V))
        u = 2 * np.linalg.solve(unit_free, gap / unit) / unit
        bias = -u @ (mu_s + mu_b) / 2
        self.weights_ = np.append(u, bias)
        self.separation_ = float(u @ gap / 2)

    def _shrinkage(self, rows: int, features: int) -> float:
        if self.shrinkage != "auto":
            return self.shrinkage
        if features < MIN_FEATURES_TO_SHRINK:
            return 0.0
        return max(0.0, 1 - rows / (MIN_ROWS_PER_FEATURE * features))

    def _scores(self, X: Array) -> Array:
        return np.asarray(X @ self.weights_[:-1] + self.weights_[-1])


def moments(X: Array, members: Mask) -> tuple[Array, Array]:
    """Return the mean and the covariance of the rows of `X` that are `members`, in one pass."""
    rows = np.flatnonzero(members)
    size = max(NUMBERS_AT_ONCE // X.shape[1], 512)
    origin = X[rows[0]].astype(float)  # measured from a member, the squares lose no digits
    origins = np.tile(origin, (min(size, len(rows)), 1))
    ones = np.ones(size)
    total = np.zeros(len(origin))
    products = np.zeros((len(origin), len(origin)))
    for at in range(0, len(rows), size):
        block = X.take(rows[at : at + size], axis=0)
        block = block - origins[: len(block)]
        total += ones[: len(block)] @ block
        products += block.T @ block
    shift = total / len(rows)
    return origin + shift, products / len(rows) - np.outer(shift, shift)
