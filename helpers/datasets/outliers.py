"""Limits that keep a few extreme values, such as typing errors, from spoiling a feature's scale."""

import numpy as np

from helpers.arrays import Array

MIN_ROWS = 10  # fewer do not show what is usual
MAX_SAMPLE = 500  # rows from which the usual range is estimated
TAIL_SHARE = 0.05  # of the rows, on each side of the usual range
FAR = 10  # widths of the usual range; for a Gaussian, this is 34 standard deviations
NUMBERS_AT_ONCE = 4096


def outlier_limits(X: Array) -> Array | None:
    """Return the limits to which the features should be clipped, or None if none needs it.

    A value is an outlier if it lies ten times as far outside a column's usual range as that
    range is wide. The limit lies a little beyond all other values, so that outliers stay the
    most extreme ones.

    Parameters
    ----------
    X : array of shape (rows, features)
        Finite features.

    Returns
    -------
    array of shape (2, features), or None
        The lower and the upper limits. They are infinite where there is no outlier.
    """
    if len(X) < MIN_ROWS:
        return None
    low, high = _usual_range(X)
    width = np.where(high > low, high - low, np.inf)  # in a nearly constant column, nothing is far
    lowest, highest = _extremes(X)
    floor = low - FAR * width
    ceiling = high + FAR * width
    if (lowest >= floor).all() and (highest <= ceiling).all():
        return None
    limits = np.tile([[-np.inf], [np.inf]], X.shape[1])
    for k in np.flatnonzero(lowest < floor):
        limits[0, k] = X[X[:, k] >= floor[k], k].min() - width[k] / 2
    for k in np.flatnonzero(highest > ceiling):
        limits[1, k] = X[X[:, k] <= ceiling[k], k].max() + width[k] / 2
    return limits


def clipped(X: Array, limits: Array | None) -> Array:
    """Return the features `X` within the `limits` that `outlier_limits` has given."""
    if limits is None:
        return X
    return np.clip(X, *limits.astype(X.dtype))


def _usual_range(X: Array) -> tuple[Array, Array]:
    if len(X) > MAX_SAMPLE:
        X = X[np.random.default_rng(0).integers(len(X), size=MAX_SAMPLE)]
    ordered = np.sort(X, axis=0)
    tail = max(2, int(TAIL_SHARE * len(X)))
    return ordered[tail].astype(float), ordered[-1 - tail].astype(float)


def _extremes(X: Array) -> tuple[Array, Array]:
    """The columns' minima and maxima. numpy is many times quicker on long rows than on short."""
    joined = NUMBERS_AT_ONCE // X.shape[1]
    if joined > 1 and len(X) > 4 * joined and X.flags.c_contiguous:
        whole = len(X) - len(X) % joined
        wide = X[:whole].reshape(-1, joined * X.shape[1])
        partial = np.concatenate([wide.min(axis=0), wide.max(axis=0)])
        X = np.vstack([partial.reshape(-1, X.shape[1]), X[whole:]])
    return X.min(axis=0), X.max(axis=0)
