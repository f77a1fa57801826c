"""How sure a measured share or AUC is: standard errors and 95 % confidence intervals."""

from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array, Mask
from helpers.classifiers.validation import share_below
from helpers.evaluation.curves import checked_scores

Z = NormalDist().inv_cdf(0.975)
# The Poisson means at which a count of at least 1, 2 or 3 has a probability of 5 %.
POISSON_LOWER_BOUNDS = {1: 0.0513, 2: 0.3554, 3: 0.8177}
MIN_ROWS_FOR_DELONG = 20  # in each class
MIN_MISRANKED_FOR_DELONG = 3  # the rows of the smaller class, times 1 - AUC
AUC_GRID = np.linspace(0, 1, 10_001)


def share_interval(count: int, rows: int, repeats: float = 1) -> tuple[float, float]:
    """Return Wilson's 95 % confidence interval for a share.

    Wilson's lower end is too high for a count of 1 to 3, so it then comes from the Poisson
    distribution. The same goes for the upper end, if all but 1 to 3 rows are counted.

    Parameters
    ----------
    count, rows : int
        The measured share is count / rows.
    repeats : float
        How many of the rows are worth one independent row. It is above 1 if there are copies.
    """
    k = count / repeats
    n = rows / repeats
    return _lower_end(k, n), 1 - _lower_end(n - k, n)


def auc_interval(t: ArrayLike, scores: ArrayLike, repeats: float = 1) -> tuple[float, float]:
    """Return a 95 % confidence interval for the AUC.

    Like Wilson's, it holds every true value that lies within 1.96 of its own standard errors of
    the measured one. So it does not shrink to a point when a few rows happen to be ranked right.

    Parameters
    ----------
    t : array of shape (rows,)
        The labels.
    scores : array of shape (rows,)
        Larger scores stand for the later label in sort order.
    repeats : float
        How many of the rows are worth one independent row. It is above 1 if there are copies.
    """
    signal, background = _placements(*checked_scores(t, scores))
    measured = float(signal.mean())
    candidates = np.append(AUC_GRID, measured)
    variances = _model_variance(candidates, len(signal), len(background))
    if min(len(signal), len(background)) > 1 and variances[-1] > 0:
        variances *= max(1, _delong_variance(signal, background) / variances[-1])
    plausible = candidates[(candidates - measured) ** 2 <= Z**2 * repeats * variances]
    return float(plausible.min()), float(plausible.max())


def auc_error(t: ArrayLike, scores: ArrayLike, rival: ArrayLike | None = None) -> float:
    """Return the standard error of the AUC, or of its lead over a rival's, by DeLong's method.

    That method needs some rows that are ranked wrongly, and understates the error without them.
    If a class has under 20 rows, or its rows times 1 - AUC are under 3, the error of an AUC is
    therefore enlarged until 1.96 errors reach both ends of `auc_interval`. With a single row in
    a class, the error is NaN.

    Parameters
    ----------
    t : array of shape (rows,)
        The labels.
    scores : array of shape (rows,)
        Larger scores stand for the later label in sort order.
    rival : array of shape (rows,), optional
        Another model's scores for the same rows.
    """
    signal, background = _placements(*checked_scores(t, scores))
    fewest = min(len(signal), len(background))
    if fewest < 2:
        return np.nan
    if rival is not None:
        rival_signal, rival_background = _placements(*checked_scores(t, rival))
        return float(_delong_variance(signal - rival_signal, background - rival_background) ** 0.5)
    measured = float(signal.mean())
    misranked = fewest * min(measured, 1 - measured)
    if fewest >= MIN_ROWS_FOR_DELONG and misranked >= MIN_MISRANKED_FOR_DELONG:
        return float(_delong_variance(signal, background) ** 0.5)
    low, high = auc_interval(t, scores)
    return max(measured - low, high - measured) / Z


def _lower_end(k: float, n: float) -> float:
    if k == 0:
        return 0.0
    middle = (k + Z**2 / 2) / (n + Z**2)
    reach = Z * (k * (n - k) / n + Z**2 / 4) ** 0.5 / (n + Z**2)
    poisson = POISSON_LOWER_BOUNDS.get(round(k), np.inf) / n
    return max(0.0, min(float(middle - reach), poisson))


def _placements(is_signal: Mask, scores: Array) -> tuple[Array, Array]:
    """For each signal row and each background row, the share of the other class below it."""
    signal = scores[is_signal]
    background = scores[~is_signal]
    return share_below(background, signal), share_below(signal, background)


def _delong_variance(signal: Array, background: Array) -> float:
    return float(signal.var(ddof=1) / len(signal) + background.var(ddof=1) / len(background))


def _model_variance(auc: Array, m: int, n: int) -> Array:
    """Hanley and McNeil's variance for m and n rows, in Newcombe's symmetric form."""
    shape = (1 - auc) / (2 - auc) + auc / (1 + auc)
    return auc * (1 - auc) * (1 + ((m + n) / 2 - 1) * shape) / (m * n)
