"""A column of categories as features of 0 and 1, which is called one-hot coding."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.sheet import Column, Sheet
from helpers.tables.words import GAPS, GAPS_AMONG_NUMBERS, key, listed, tidy, truth

BLANK = -3
GAP = -2
UNKNOWN = -1


class CategoryFeature(NamedTuple):
    """The categories of a column in the first table.

    Attributes
    ----------
    categories : list of str
        With only one, the column holds ticks: that category means 1, and a blank means 0.
    is_literal : bool
        Whether, among ticks, a gap such as NA means 0 as well.
    """

    categories: list[str]
    is_literal: bool = False

    def names(self, column: str) -> list[str]:
        """Return the names of the features of this `column`. Two categories need only one."""
        coded = self.categories[1:] if len(self.categories) == 2 else self.categories
        return [f"{column}={category}" for category in coded]

    def read(self, column: Column, sheet: Sheet, is_same_style: bool, notes: list[str]) -> Array:
        """Return a column's features, with NaN for gaps and unknown categories.

        Parameters
        ----------
        column, sheet : Column, Sheet
            The column, and its table.
        is_same_style : bool
            Whether the table has the first one's separator, and no other decimal mark.
        notes : list of str
            Gets a note on everything that is not taken as it is written.
        """
        cells = column.cells.as_texts()
        places = self._places(cells.texts)
        counts = cells.counts()
        is_unknown = (places == UNKNOWN) & (counts > 0)
        if is_unknown.any():
            unknown = listed((tidy(cells.texts[k]) for k in np.flatnonzero(is_unknown)[:4]), 3)
            is_read = (places >= 0) | ((places == BLANK) & (len(self.categories) == 1))
            if counts[is_unknown].sum() > 1 and not counts[is_read].any():
                message = _(
                    "The column {name!r} holds {values}, but in training it held only {known}. "
                    "Use those names, or empty the cells."
                )
                known = listed(self.categories, 5)
                raise ValueError(message.format(name=column.name, values=unknown, known=known))
            note = _("{name!r}: {values} did not occur in training, and counts as a gap.")
            notes.append(note.format(name=column.name, values=unknown))

        one_hot = (places[:, np.newaxis] == np.arange(len(self.categories))).astype(float)
        is_gap = places < 0
        if len(self.categories) == 1:
            is_gap = places == UNKNOWN if self.is_literal else np.isin(places, [GAP, UNKNOWN])
        one_hot[is_gap] = np.nan
        coded = one_hot[:, 1:] if len(self.categories) == 2 else one_hot
        return np.asarray(coded[cells.codes])

    def _places(self, texts: list[str]) -> Array:
        """The category of each text. Yes and no are understood in all their forms."""
        exact = {name: place for place, name in enumerate(self.categories)}
        keys = [key(name) for name in self.categories]
        loose = {word: place for place, word in enumerate(keys) if keys.count(word) == 1}
        truths = [truth(name) for name in self.categories]
        is_yes_or_no = None not in truths and len(set(truths)) == len(truths)
        gaps = GAPS if len(self.categories) == 1 else GAPS_AMONG_NUMBERS

        def place_of(text: str) -> int:
            if text in exact:
                return exact[text]
            if key(text) in loose:
                return loose[key(text)]
            if key(text) in gaps:
                return GAP if text else BLANK
            if is_yes_or_no and truth(text) is not None:
                return truths.index(truth(text)) if truth(text) in truths else len(truths)
            return UNKNOWN

        return np.array([place_of(tidy(text)) for text in texts])
