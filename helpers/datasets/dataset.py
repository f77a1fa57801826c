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
    """Examples of two classes: a table of features, and a target for each of its rows.

    `helpers.load` and `helpers.read_table` return one. Its method `split` gives shuffled training
    and test sets, `sample` gives fewer rows in the same mix of classes, and `thin` gives fewer
    but spares a rare class. None of them changes the data set itself.

    Attributes
    ----------
    X : array of shape (rows, features)
        The features, with a row for each example. In a table of your own, a gap is NaN.
    t : array of shape (rows,)
        The targets: +1 for signal, and -1 for background.
    feature_names : list of str
        The name of each column of `X`. It is the same in every language.
    feature_labels : list of str
        The text for each feature's axis in a picture. For the animals, the penguins and the
        invented points, it is translated and includes any unit.
    extent : array of shape (2, features)
        The range of each feature in a picture: a row of lowest values, and a row of highest.
        A part of a data set keeps the extent of the whole.
    row_names : list of str
        The name of each row, such as that of an animal. In a table of your own, it is the number
        of the row's line in the file.
    signal : str
        The name of the class with t = +1.
    background : str
        The name of the class with t = -1.
    notes : list of str
        Sentences on what to know about the data, such as which rows were left out, and why.
    encoding : Encoding or None
        From `read_table`: how the file's columns became features, so that a later file can be
        read in the same way. Otherwise it is None.
    sheet : Sheet or None
        From `read_table`: all the cells of the file. Otherwise it is None.
    copy_groups : array of shape (rows,), or None
        From `read_table`: a number that is equal for a row and its copies in the file, whichever
        columns have become features. If it is None, copies are found by comparing the rows of `X`.
    """

    X: Array = field(repr=False)
    t: Array = field(repr=False)
    feature_names: list[str]
    feature_labels: list[str] = field(repr=False)
    extent: Array = field(repr=False)
    row_names: list[str] = field(repr=False)
    signal: str
    background: str
    notes: list[str]
    encoding: "Encoding | None" = field(default=None, repr=False)
    sheet: "Sheet | None" = field(default=None, repr=False)
    copy_groups: Indices | None = field(default=None, repr=False)

    def take(self, rows: Indices) -> Self:
        """Return a data set of only some rows.

        Parameters
        ----------
        rows : array of int
            The numbers of the rows, counted from 0, in the order that they are to have.
        """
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
            The number of rows to keep, give or take one for rounding in each class. If there are
            no more than this, all are kept.
        seed : int or None, default 0
            Fixes which rows are kept. None gives new ones each time.
        """
        return self.take(sample_rows(self.t, most, seed))

    def thin(self, most: int, seed: int | None = 0) -> Self:
        """Return fewer rows to train on. A rare class keeps all of its own.

        Rows of the commoner class go first, until both classes are equally large.

        Parameters
        ----------
        most : int
            The largest number of rows to keep.
        seed : int or None, default 0
            Fixes which rows are kept. None gives new ones each time.
        """
        return self.take(thin_rows(self.t, most, seed))

    def split(self, test_share: float = 1 / 3, seed: int | None = 0) -> tuple[Self, Self]:
        """Return training rows and test rows, shuffled, with the same mix of classes in both.

        A row and its copies go to the same side.

        Parameters
        ----------
        test_share : float, default 1/3
            The share of each class that becomes test rows, above 0 and below 1.
        seed : int or None, default 0
            Fixes the shuffling. None gives a new split each time.

        Returns
        -------
        training, test : Dataset
            The two parts, which have no row in common.
        """
        if not 0 < test_share < 1:
            message = _("test_share must lie between 0 and 1, but is {share}.")
            raise ValueError(message.format(share=test_share))
        rng = np.random.default_rng(seed)
        kept, held_out = split_rows(self.originals(), self.t, test_share, rng)
        if len(held_out) == 0:
            raise ValueError(_("There are too few rows to hold any out at this test_share."))
        return self.take(kept), self.take(held_out)
