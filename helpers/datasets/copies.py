"""Find the rows of a table that are copies of other rows.

A test row whose copy is among the training rows has not been held out at all. But equal rows
need not be copies: with three yes/no features, hundreds of people share eight patterns.
"""

import numpy as np

from helpers.arrays import Array, Indices

MAX_SHARED_PATTERNS = 16  # with no more different rows than this, equal rows are a matter of course
MAX_CHANCE_MATCHES = 2  # a row that chance would repeat more often is simply a common one
MAX_GROUP_SHARE = 0.2  # a larger group, such as all the rows of zeros, must be split
SIGNIFICANCE = 4  # standard deviations by which the equal pairs must exceed those of chance


def find_originals(X: Array) -> Indices:
    """Return for each row the number of the row that it copies, or else its own number.

    Equal rows count as copies only if there are clearly more of them than independent columns
    would give by chance.

    Parameters
    ----------
    X : array of shape (rows, features)
        The features. Two gaps (NaN) are equal.
    """
    own = np.arange(len(X))
    first = _first_equal_row(X)
    distinct = np.count_nonzero(first == own)
    if distinct == len(X) or distinct <= MAX_SHARED_PATTERNS:
        return own
    group_size = np.bincount(first)[first]
    # How many other rows would be equal to each row, if the columns were independent.
    chance_matches = np.full(len(X), len(X) - 1.0)
    for column in X.T:
        chance_matches *= _repeats(column) / (len(X) - 1)
    pairs = np.sum(group_size - 1) / 2
    chance_pairs = np.sum(chance_matches) / 2
    if pairs <= chance_pairs + SIGNIFICANCE * np.sqrt(chance_pairs):
        return own
    is_copy = (chance_matches < MAX_CHANCE_MATCHES) & (group_size <= MAX_GROUP_SHARE * len(X))
    return np.where(is_copy, first, own)


def effective_rows(originals: Indices) -> float:
    """Return how many independent rows would measure a share as well as these rows do.

    Parameters
    ----------
    originals : array of int
        What `find_originals` gives for the rows.
    """
    _groups, sizes = np.unique(originals, return_counts=True)
    return float(sizes.sum() ** 2 / np.sum(sizes**2))


def _first_equal_row(X: Array) -> Indices:
    """Return for each row the number of the first row that is equal to it."""
    first = np.arange(len(X))
    # Equal rows have equal sums, and sums are far quicker to sort than rows are.
    with np.errstate(over="ignore", invalid="ignore"):
        sums = np.nansum(X, axis=1)
    candidates = np.flatnonzero(_repeats(sums) > 0)
    if len(candidates):
        # Rows are compared as bytes, so equal values need equal bytes.
        rows = X[candidates] + 0.0  # turns -0 into 0
        rows = np.ascontiguousarray(np.where(np.isnan(rows), np.inf, rows))
        as_bytes = rows.view(f"V{rows[0].nbytes}").ravel()
        _patterns, earliest, pattern = np.unique(as_bytes, return_index=True, return_inverse=True)
        first[candidates] = candidates[earliest[pattern]]
    return first


def _repeats(values: Array) -> Indices:
    """Return for each value how many others are equal to it."""
    _distinct, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return counts[which] - 1
