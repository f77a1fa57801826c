"""What a column's cells say as numbers, before any other column or table is consulted."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array, Indices, Mask
from helpers.tables.cells import Cells
from helpers.tables.notation import CLOCK_UNITS, CURRENCIES, Written, parse_number
from helpers.tables.words import GAPS_AMONG_NUMBERS

SAMPLE_ROWS = 600
FEW_TYPOS = 0.05  # of the rows; two are always few


class Numbers(NamedTuple):
    """A column as numbers.

    Attributes
    ----------
    values : array of shape (rows,)
        NaN for gaps and typos. A doubtful mark is taken as the decimal mark.
    typos : array of int
        The rows that hold neither a gap nor a number in the column's unit.
    bounds : array of int
        The rows with a bound, such as <0.1 or 3+.
    without_unit : array of int
        The rows whose number is written without the column's unit, or alone with a currency.
    marks : set of str
        The marks that some cell proves to be decimal.
    doubtful : dict
        For each mark, the rows in which it may also stand between thousands.
    unit : str
        The unit that most cells share, if any.
    """

    values: Array
    typos: Indices
    bounds: Indices
    without_unit: Indices
    marks: set[str]
    doubtful: dict[str, Indices]
    unit: str

    def has_many_typos(self) -> bool:
        """Return whether there are too many typos to treat them as gaps."""
        return len(self.typos) > max(2, FEW_TYPOS * len(self.values))


def read_numbers(cells: Cells) -> Numbers:
    """Return these `cells` as numbers."""
    written = [parse_number(text) for text in cells.texts]
    unit = _usual_unit(written, cells)
    numbers = [each if each and _fits(each, unit) else None for each in written]

    def rows_where(flags: list[bool]) -> Indices:
        if not any(flags):
            return np.arange(0)
        is_flagged: Mask = np.array([*flags, False])
        return np.flatnonzero(is_flagged[cells.codes])

    values = cells.values
    if cells.texts:
        of_texts = np.array([each.value if each else np.nan for each in numbers] + [np.nan])
        values = np.where(cells.codes >= 0, of_texts[cells.codes], values)
    is_typo = [
        each is None and text.strip().casefold() not in GAPS_AMONG_NUMBERS
        for each, text in zip(numbers, cells.texts, strict=True)
    ]
    doubtful_marks = [each.doubtful_mark if each else "" for each in numbers]
    doubtful = {mark: rows_where([own == mark for own in doubtful_marks]) for mark in ".,"}
    has_other_unit = [each is not None and each.unit != unit for each in numbers]
    return Numbers(
        values=values,
        typos=rows_where(is_typo),
        bounds=rows_where([each is not None and each.is_bound for each in numbers]),
        without_unit=rows_where(has_other_unit),
        marks={cells.mark, *(each.mark for each in numbers if each)} - {""},
        doubtful={mark: rows for mark, rows in doubtful.items() if len(rows)},
        unit=unit,
    )


def holds_numbers(cells: Cells) -> bool:
    """Return whether at least half of the filled `cells` hold numbers, not all of them bounds."""
    if not cells.texts:
        return not np.isnan(cells.values).all()
    filled = np.flatnonzero(~cells.is_blank())
    sample = cells.take(filled[:: 1 + len(filled) // SAMPLE_ROWS])
    used, codes = np.unique(sample.codes, return_inverse=True)
    texts = [cells.texts[code] if code >= 0 else "" for code in used.tolist()]
    codes = np.where(sample.codes >= 0, codes, -1)
    numbers = read_numbers(sample._replace(codes=codes, texts=texts))
    count = np.count_nonzero(~np.isnan(numbers.values))
    return bool(count > len(numbers.bounds) and count >= len(numbers.typos))


def is_same_unit(first: str, second: str) -> bool:
    """Return whether the units `first` and `second` differ at most in case or by a plural."""
    shorter, longer = sorted([first.casefold(), second.casefold()], key=len)
    is_plural = len(shorter) > 2 and longer in (shorter + "s", shorter + "e", shorter + "n")
    return shorter == longer or is_plural


def _usual_unit(written: list[Written | None], cells: Cells) -> str:
    votes = Counter({"%" if cells.is_percent else "": int(np.sum(~np.isnan(cells.values)))})
    for each, count in zip(written, cells.counts().tolist(), strict=True):
        if each:
            votes[each.unit] += count
    if votes[CLOCK_UNITS[1]]:  # 59:30 may stand beside 1:02:10
        votes[CLOCK_UNITS[1]] += votes.pop(CLOCK_UNITS[0], 0)
    return max(votes, key=lambda unit: (votes[unit], bool(unit))) if votes.total() else ""


def _fits(number: Written, unit: str) -> bool:
    if number.unit == unit or is_same_unit(number.unit, unit):
        return True
    if unit in CLOCK_UNITS:
        return number.unit in CLOCK_UNITS or number.value == 0
    if not unit:
        return number.unit in CURRENCIES.values()
    may_be_a_fraction = unit == "%" and 0 < abs(number.value) <= 1
    return not number.unit and not may_be_a_fraction
