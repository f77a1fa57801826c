"""Limits that keep a few extreme values, such as typing errors, from spoiling a feature's scale."""

import numpy as np

from helpers.arrays import Array

MIN_ROWS = 10  # fewer do not show what is usual
MAX_SAMPLE = 500  # rows from which the usual range is estimated
TAIL_SHARE = 0.05  # of the rows, on each side of the usual range
FAR = 10  # widths of the usual range; for a Gaussian, this is 34 standard deviations
NUMBERS_AT_ONCE = 4096  # the length of row at which numpy finds extremes quickly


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
    lower_limits = np.full(X.shape[1], -np.inf)
    upper_limits = np.full(X.shape[1], np.inf)
    for column in np.flatnonzero(lowest < floor):
        values = X[:, column]
        lower_limits[column] = values[values >= floor[column]].min() - width[column] / 2
    for column in np.flatnonzero(highest > ceiling):
        values = X[:, column]
        upper_limits[column] = values[values <= ceiling[column]].max() + width[column] / 2
    return np.array([lower_limits, upper_limits])


def clipped(X: Array, limits: Array | None) -> Array:
    """Return the features `X` within the `limits` that `outlier_limits` has given."""
    if limits is None:
        return X
    lower, upper = limits.astype(X.dtype)
    return np.clip(X, lower, upper)


def _usual_range(X: Array) -> tuple[Array, Array]:
    """Return the lowest and the highest value of each column, leaving out both tails."""
    if len(X) > MAX_SAMPLE:
        X = X[np.random.default_rng(0).integers(len(X), size=MAX_SAMPLE)]
    ordered = np.sort(X, axis=0)
    tail = max(2, int(TAIL_SHARE * len(X)))
    return ordered[tail].astype(float), ordered[-1 - tail].astype(float)


def _extremes(X: Array) -> tuple[Array, Array]:
    """Return the minimum and the maximum of each column."""
    rows, columns = X.shape
    # numpy is many times quicker on long rows than on short ones. So rows are joined end to end,
    # which leaves a few candidates for the extremes of each column.
    rows_to_join = NUMBERS_AT_ONCE // columns
    if rows_to_join > 1 and rows > 4 * rows_to_join and X.flags.c_contiguous:
        joined_rows = rows - rows % rows_to_join
        wide = X[:joined_rows].reshape(-1, rows_to_join * columns)
        candidates = np.concatenate([wide.min(axis=0), wide.max(axis=0)]).reshape(-1, columns)
        X = np.vstack([candidates, X[joined_rows:]])
    return X.min(axis=0), X.max(axis=0)
