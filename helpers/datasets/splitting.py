"""Divide rows into training and test rows or into folds, and draw samples of them.

A row and its copies always stay together, so that none of them tells the label of another.
"""

from numbers import Integral

import numpy as np

from helpers.arrays import Array, Indices, Mask
from helpers.datasets.copies import find_originals
from helpers.language import _


def rarer_count(t: Array) -> int:
    """Return the number of rows in the rarer class of the targets `t`."""
    return int(min(np.sum(t > 0), np.sum(t < 0)))


def rarer_count_without_copies(X: Array, t: Array) -> int:
    """Return the number of rows in the rarer class, with a row and its copies counted once.

    The features `X` show which rows are copies, and the targets `t` give their classes.
    """
    return rarer_count(t[np.unique(find_originals(X))])


def split_rows(
    originals: Indices, t: Array, share: float, rng: np.random.Generator
) -> tuple[Indices, Indices]:
    """Return the numbers of the kept rows and of the held-out rows, each in a random order.

    Parameters
    ----------
    originals : array of shape (rows,)
        For each row, the number of the row that it copies, or else its own.
    t : array of shape (rows,)
        The targets.
    share : float
        The share of each class to hold out. The last row of a class is never held out.
    rng : numpy.random.Generator
        The source of the shuffling.
    """
    order = rng.permutation(len(t))
    shuffled_originals = order[originals[order] == order]
    is_chosen: Mask = np.zeros(len(t), dtype=bool)
    for target in np.unique(t[shuffled_originals]):
        members = shuffled_originals[t[shuffled_originals] == target]
        count = min(round(share * len(members)), len(members) - 1)
        is_chosen[members[:count]] = True
    held_out = is_chosen[originals[order]]
    # Drawing again keeps the rarer class from gathering at the end of either part.
    return rng.permutation(order[~held_out]), rng.permutation(order[held_out])


def sample_rows(t: Array, most: int, seed: int | None) -> Indices:
    """Return the numbers of some random rows, with the same mix of classes as in all rows.

    Parameters
    ----------
    t : array of shape (rows,)
        The targets.
    most : int
        About how many rows to keep. If there are no more than this, all are kept.
    seed : int or None
        Fixes which rows are kept.
    """
    all_rows = np.arange(len(t))
    if len(t) <= most:
        return all_rows
    share_dropped = 1 - most / len(t)
    rng = np.random.default_rng(seed)
    kept, _dropped = split_rows(originals=all_rows, t=t, share=share_dropped, rng=rng)
    return kept


def thin_rows(t: Array, most: int, seed: int | None) -> Indices:
    """Return the numbers of some random rows. Those of the commoner class are dropped first.

    Parameters
    ----------
    t : array of shape (rows,)
        The targets.
    most : int
        The largest number of rows to keep.
    seed : int or None
        Fixes which rows are kept.
    """
    if len(t) <= most:
        return np.arange(len(t))
    order = np.random.default_rng(seed).permutation(len(t))
    is_signal = t[order] > 0
    # Take the first row of each class, then the second of each, and so on.
    place_in_class = np.where(is_signal, np.cumsum(is_signal), np.cumsum(~is_signal))
    chosen = np.argsort(place_in_class, kind="stable")[:most]
    return order[np.sort(chosen)]


def stratified_folds(X: Array, t: Array, folds: int, seed: int | None = 0) -> Indices:
    """Return the fold of each row. All folds get the same mix of classes.

    Parameters
    ----------
    X : array of shape (rows, features)
        The features, which show which rows are copies.
    t : array of shape (rows,)
        The targets.
    folds : int
        The number of folds, from 2 up to the size of the rarer class.
    seed : int or None
        Fixes the shuffling.
    """
    originals, group = np.unique(find_originals(X), return_inverse=True)
    targets = t[originals]
    rarest = rarer_count(targets)
    if not (isinstance(folds, Integral) and 2 <= folds <= rarest):
        message = _("folds must be from 2 to the {rows} rows of the rarer class, but is {folds!r}.")
        raise ValueError(message.format(rows=rarest, folds=folds))
    random_keys = np.random.default_rng(seed).random(len(targets))
    order = np.lexsort((random_keys, targets))  # class after class, and shuffled within each
    place_in_order = order.argsort()
    fold_of_group = place_in_order % int(folds)  # dealt out like cards
    return fold_of_group[group]
