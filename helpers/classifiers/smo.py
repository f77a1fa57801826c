"""Sequential minimal optimisation, which trains a support vector machine.

Its score is z(x) = Σ vᵢ K(xᵢ, x) + b. The vote vᵢ is what books write as αᵢtᵢ.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.work import Work

MIN_CURVATURE = 1e-12  # for a row and its copy, L is 0


class Table(NamedTuple):
    """For row i and every row j: `K(i)` gives K(xᵢ, xⱼ), and `nearness(i)` gives 1/√L.

    L is Kᵢᵢ + Kⱼⱼ - 2Kᵢⱼ.
    """

    K: Callable[[int], Array]
    nearness: Callable[[int], Array]


class Solution(NamedTuple):
    """The rows' `votes`, the `bias`, and whether the solver has `converged`."""

    votes: Array
    bias: float
    converged: bool


def smo(
    table: Table, t: Array, C: float | Array, max_steps: int, tolerance: float
) -> Work[Solution]:
    """Move votes from one row j to another row i, until no pair disagrees about the bias."""
    v = [0.0] * len(t)
    low = np.minimum(C * t, 0).tolist()
    high = np.maximum(C * t, 0).tolist()
    # The wishes t - ΣvK of the rows whose vote can rise, and can fall. ∓∞ hides the others.
    risers = np.where(t > 0, t, -np.inf)
    fallers = np.where(t > 0, np.inf, t)
    for _step in range(max_steps):
        i = int(risers.argmax())
        gaps = risers[i] - fallers
        nearness = table.nearness(i)
        j = int((gaps * nearness).argmax())  # the partner that gains most
        gap = gaps.item(j)
        if gap < tolerance and gaps.max() < tolerance:
            break
        move = min(gap * nearness.item(j) ** 2, high[i] - v[i], v[j] - low[j])
        v[i] += move
        v[j] -= move
        change = move * (table.K(i) - table.K(j))
        risers -= change
        fallers -= change
        for k, wish in ((i, risers[i]), (j, fallers[j])):
            risers[k] = wish if v[k] < high[k] else -np.inf
            fallers[k] = wish if v[k] > low[k] else np.inf
        yield None  # the caller may pause here
    highest = float(risers.max())
    lowest = float(fallers.min())
    bias = (highest + lowest) / 2
    return Solution(np.array(v), bias, converged=highest - lowest < tolerance)


def whole_table(K: Array) -> Table:
    """Return the table for a complete matrix `K` of kernel values."""
    diagonal = K.diagonal()
    nearness = _nearness(K, diagonal[:, np.newaxis] + diagonal)
    # A list hands out its rows more quickly than an array does.
    return Table(list(K).__getitem__, list(nearness).__getitem__)


def table_on_demand(row: Callable[[int], Array], diagonal: Array, megabytes: float) -> Table:
    """Return a table that computes its rows when they are asked for.

    Parameters
    ----------
    row : callable
        Returns K(xᵢ, xⱼ) for the given i and every j.
    diagonal : array of shape (rows,)
        K(xᵢ, xᵢ).
    megabytes : float
        The room for the rows that were last used.
    """
    room = int(megabytes * 1e6 / diagonal.nbytes)
    K = lru_cache(room - room // 4)(row)

    @lru_cache(room // 4)
    def nearness(i: int) -> Array:
        return _nearness(K(i), diagonal[i] + diagonal)

    return Table(K, nearness)


def _nearness(K: Array, diagonal_sums: Array) -> Array:
    """1/√L. It overwrites `diagonal_sums`."""
    L = np.maximum(diagonal_sums - 2 * K, MIN_CURVATURE, out=diagonal_sums)
    return np.asarray(1 / np.sqrt(L, out=L))
