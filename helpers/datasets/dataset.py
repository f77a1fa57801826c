"""A table of features with a target for each row."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

import numpy as np

from helpers.arrays import Array, Indices
from helpers.datasets.copies import find_originals
from helpers.datasets.splitting import sample_rows, split_rows, thin_rows
from helpers.language import _

if TYPE_CHECKING:  # it would load pandas
    from helpers.tables.encoding import Encoding
    from helpers.tables.sheet import Sheet


@dataclass(frozen=True, eq=False)
class Dataset:
    """`X` has a row an example and a column a feature; `t` is +1 for signal, -1 for background."""

    X: Array = field(repr=False)
    t: Array = field(repr=False)
    feature_names: list[str]
    feature_labels: list[str] = field(repr=False)  # for axes: translated, with units
    extent: Array = field(repr=False)  # for axes: a row of lowest values, a row of highest
    row_names: list[str] = field(repr=False)
    signal: str
    background: str
    notes: list[str]
    # If it was read from a file: how, and the file's cells.
    encoding: "Encoding | None" = field(default=None, repr=False)
    sheet: "Sheet | None" = field(default=None, repr=False)
    # Equal for the copies of a row in the file, whichever of its columns have become features.
    copy_groups: Indices | None = field(default=None, repr=False)

    def take(self, rows: Indices) -> Self:
        names = [self.row_names[row] for row in rows]
        groups = None if self.copy_groups is None else self.copy_groups[rows]
        return replace(self, X=self.X[rows], t=self.t[rows], row_names=names, copy_groups=groups)

    def originals(self) -> Indices:
        """Return for each row the number of the row that it copies, or else its own number."""
        if self.copy_groups is None:
            return find_originals(self.X)
        _groups, first, group = np.unique(self.copy_groups, return_index=True, return_inverse=True)
        return first[group]

    def sample(self, most: int, seed: int | None = 0) -> Self:
        """Return a random sample of the rows, with the same mix of classes.

        Parameters
        ----------
        most : int
            The largest number of rows to keep.
        seed : int or None
            Fixes which rows are kept.
        """
        return self.take(sample_rows(self.t, most, seed))

    def thin(self, most: int, seed: int | None = 0) -> Self:
        """Return fewer rows to train on. A rare class keeps all of its own.

        Rows of the commoner class go first, until both classes are equally large.

        Parameters
        ----------
        most : int
            The largest number of rows to keep.
        seed : int or None
            Fixes which rows are kept.
        """
        return self.take(thin_rows(self.t, most, seed))

    def split(self, test_share: float = 1 / 3, seed: int | None = 0) -> tuple[Self, Self]:
        """Return training rows and test rows, shuffled, with the same mix of classes in both.

        A row and its copies go to the same side.

        Parameters
        ----------
        test_share : float
            The share of each class that becomes test rows.
        seed : int or None
            Fixes the shuffling.
        """
        if not 0 < test_share < 1:
            message = _("test_share must lie between 0 and 1, but is {share}.")
            raise ValueError(message.format(share=test_share))
        rng = np.random.default_rng(seed)
        kept, held_out = split_rows(self.originals(), self.t, test_share, rng)
        if len(held_out) == 0:
            raise ValueError(_("There are too few rows to hold any out at this test_share."))
        return self.take(kept), self.take(held_out)
