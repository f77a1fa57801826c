"""What a column's cells say as categories."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from helpers.arrays import Indices
from helpers.tables.cells import Cells
from helpers.tables.notation import is_bare_number
from helpers.tables.words import GAPS, GAPS_AMONG_NUMBERS, YES, key, tidy

GENOTYPE = re.compile(r"(([a-z])/?\2\s*)+")  # AA, Aa and aa, or AaBb


class Categories(NamedTuple):
    """A column as categories.

    Attributes
    ----------
    codes : array of shape (rows,)
        The place of each row's category in `names`, or -1 for a gap.
    names : list of str
        In sort order, each in its commonest spelling.
    respelt : bool
        Whether several spellings count as one category.
    """

    codes: Indices
    names: list[str]
    respelt: bool

    def counts(self) -> Indices:
        """Return the number of rows in each category."""
        return np.bincount(self.codes + 1, minlength=len(self.names) + 1)[1:]


def read_categories(cells: Cells, na_is_a_name: bool = False) -> Categories:
    """Return these cells as categories.

    Parameters
    ----------
    cells : Cells
        The column.
    na_is_a_name : bool
        Whether NA is a category among other words, as it is for North America.
    """
    cells = cells.as_texts()
    spellings = [tidy(text) for text in cells.texts]
    groups = defaultdict[str, Counter[str]](Counter)
    for spelling, count in zip(spellings, cells.counts().tolist(), strict=True):
        if count:
            groups[key(spelling)][spelling] += count
    words = groups.keys() - GAPS_AMONG_NUMBERS
    are_numbers = all(map(is_bare_number, words))
    gaps = GAPS_AMONG_NUMBERS if are_numbers and len(words) > 1 else GAPS
    if na_is_a_name and not are_numbers:
        gaps = gaps - {"na"}

    names: list[str] = []
    places: dict[str, int] = {}
    kept = sorted(groups.keys() - gaps)
    for word in kept:
        votes = groups[word]
        if _case_matters(word, is_alone=len(kept) == 1):
            places |= {spelling: len(names) + k for k, spelling in enumerate(sorted(votes))}
            names += sorted(votes)
        else:
            places |= dict.fromkeys(votes, len(names))
            names.append(max(sorted(votes, reverse=True), key=votes.__getitem__))
    place_of_text = np.array([places.get(spelling, -1) for spelling in spellings])
    return Categories(place_of_text[cells.codes], names, respelt=len(places) > len(names))


def find_name(wanted: object, names: list[str]) -> int | None:
    """Return the place of `wanted` in `names`. Another spelling will do, if it fits only one."""
    text = tidy(str(wanted))
    if text in names:
        return names.index(text)
    places = [place for place, name in enumerate(names) if key(name) == key(text)]
    return places[0] if len(places) == 1 else None


def _case_matters(word: str, is_alone: bool) -> bool:
    is_only_letter = is_alone and len(word) == 1 and word.isalpha() and word not in YES
    return is_only_letter or GENOTYPE.fullmatch(word) is not None
