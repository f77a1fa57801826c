"""A column of numbers as a feature: what is learnt from the first table, and used on later ones."""

from typing import NamedTuple, Self

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.decimal_marks import settle_mark, with_mark
from helpers.tables.notation import CLOCK_UNITS, CURRENCIES
from helpers.tables.numbers import is_same_unit
from helpers.tables.placeholders import find_placeholders, placeholders_outside
from helpers.tables.sheet import Column, Sheet
from helpers.tables.words import listed, truth

SIZE_TOLERANCE = 10  # a factor by which new values may be smaller or larger than all before
SAMPLE_ROWS = 5000


class Span(NamedTuple):
    """A column's `lowest` and `highest` value, and the `smallest` and `typical` size but 0."""

    lowest: float
    highest: float
    smallest: float
    typical: float

    @classmethod
    def of(cls, values: Array) -> Self | None:
        """Return the span of these `values`, or None if all are gaps or 0."""
        sizes = np.abs(values)
        sizes = sizes[sizes > 0]
        if not len(sizes):
            return None
        typical = np.median(sizes[:: 1 + len(sizes) // SAMPLE_ROWS])
        return cls(*map(float, [np.nanmin(values), np.nanmax(values), sizes.min(), typical]))

    @property
    def largest(self) -> float:
        """The largest absolute value."""
        return max(-self.lowest, self.highest)


class NumberFeature(NamedTuple):
    """How a column of numbers was written in the first table.

    Attributes
    ----------
    unit : str or None
        The unit, which is "" if there was none, and None if the first table was no file.
    mark : str
        The decimal mark, if it is known.
    span : Span or None
        The sizes of the values, if they are known.
    placeholders : tuple of float
        The numbers that stand for a gap, in the first table or in a later one.
    is_literal : bool
        Whether a bound such as <0.1, or a number that lacks the unit, counts as a gap.
    """

    unit: str | None = None
    mark: str = ""
    span: Span | None = None
    placeholders: tuple[float, ...] = ()
    is_literal: bool = False

    @classmethod
    def learn(
        cls, column: Column, sheet: Sheet, finds_placeholders: bool, notes: list[str]
    ) -> tuple[Self, Array]:
        """Return what a first table's column teaches, and its values.

        Parameters
        ----------
        column, sheet : Column, Sheet
            The column, and its table.
        finds_placeholders : bool
            Whether numbers such as -999 may be taken as gaps.
        notes : list of str
            Gets a note on everything that is not taken as it is written.
        """
        _check_typos(column, sheet, notes, is_first_table=True)
        _note_notation(column, sheet, notes)
        mark = settle_mark(column, sheet, notes)
        values = with_mark(column.numbers, mark)
        placeholders = find_placeholders(values) if finds_placeholders else []
        values = cls(placeholders=tuple(placeholders)).with_gaps(values, column.name, notes)
        span = Span.of(values)
        if span and finds_placeholders:
            placeholders += placeholders_outside(span.lowest, span.highest)
        return cls(column.numbers.unit, mark, span, tuple(sorted(set(placeholders)))), values

    def names(self, column: str) -> list[str]:
        """Return the name of the one feature that the `column` gives."""
        return [column]

    def read(self, column: Column, sheet: Sheet, is_same_style: bool, notes: list[str]) -> Array:
        """Return the values of a later table's column, as an array of shape (rows, 1).

        Parameters
        ----------
        column, sheet : Column, Sheet
            The column, and its table.
        is_same_style : bool
            Whether the table has the first one's separator, and no other decimal mark.
        notes : list of str
            Gets a note on everything that is not taken as it is written.
        """
        answers = self._answers(column)
        if answers is not None:
            return answers[:, np.newaxis]
        numbers = column.numbers
        _check_typos(column, sheet, notes, is_first_table=False)
        values = with_mark(numbers, self.mark_of(column, sheet, is_same_style, notes))
        if self.is_literal:
            values[numbers.bounds] = np.nan
            values[numbers.without_unit] = np.nan
        else:
            _note_notation(column, sheet, notes)
        values = self.with_gaps(values, column.name, notes)
        values = self._in_learnt_unit(values, column)
        self._note_far_values(values, column.name, sheet, notes)
        return values[:, np.newaxis]

    def mark_of(self, column: Column, sheet: Sheet, is_same_style: bool, notes: list[str]) -> str:
        """Return the decimal mark of a later table's column.

        Parameters
        ----------
        column, sheet : Column, Sheet
            The column, and its table.
        is_same_style : bool
            Whether the table has the first one's separator, and no other decimal mark.
        notes : list of str
            Gets a note on everything that is not taken as it is written.
        """
        fitting = [mark for mark in ".," if self._fits_span(column, mark)]
        learnt = self.mark if is_same_style else ""
        return settle_mark(column, sheet, notes, fitting[0] if len(fitting) == 1 else learnt)

    def with_gaps(self, values: Array, name: str, notes: list[str]) -> Array:
        """Return the `values` of the column `name` with NaN for placeholders, and add `notes`."""
        is_placeholder = np.isin(values, self.placeholders)
        if not is_placeholder.any():
            return values
        note = _(
            "{name!r}: {values} is taken as a placeholder, and counts as a gap (rows: {count}). "
            'If it is a measurement, read the first table with missing="NA".'
        )
        found = ", ".join(f"{value:.10g}" for value in np.unique(values[is_placeholder]))
        notes.append(note.format(name=name, values=found, count=is_placeholder.sum()))
        return np.where(is_placeholder, np.nan, values)

    def _note_far_values(self, values: Array, name: str, sheet: Sheet, notes: list[str]) -> None:
        """No model can know what holds where it has seen no rows."""
        if self.span is None:
            return
        lowest = self.span.lowest
        highest = self.span.highest
        margin = (highest - lowest) / 2
        far = np.flatnonzero((values < lowest - margin) | (values > highest + margin))
        if len(far):
            note = _(
                "{name!r}: {value:g} in {where} lies far outside the first table's {lowest:g} to "
                "{highest:g}. Check the unit. The model has seen no such rows, so do not trust "
                "their scores."
            )
            facts = {"name": name, "value": values[far[0]], "where": sheet.where(far)}
            notes.append(note.format(lowest=lowest, highest=highest, **facts))

    def _answers(self, column: Column) -> Array | None:
        """A column of 1 and 0 may come back as yes and no."""
        span = self.span
        if column.is_numeric or (span and not span.smallest == span.highest == span.largest == 1):
            return None
        found = column.categories
        truths = [truth(name) for name in found.names]
        if not truths or None in truths or (span and span.lowest < 0):
            return None
        return np.array([*truths, np.nan], dtype=float)[found.codes]

    def _fits_span(self, column: Column, mark: str) -> bool:
        if self.span is None or not column.numbers.doubtful:
            return False
        rows = np.concatenate(list(column.numbers.doubtful.values()))
        size = np.median(np.abs(with_mark(column.numbers, mark)[rows]))
        return bool(self.span.smallest / SIZE_TOLERANCE < size < self.span.largest * SIZE_TOLERANCE)

    def _in_learnt_unit(self, values: Array, column: Column) -> Array:
        unit = column.numbers.unit
        if self.unit is None or is_same_unit(unit, self.unit):
            return values
        if not unit:
            self._refuse_fractions(values, column.name)
            return values
        if not self.unit and unit in CURRENCIES.values():  # a workbook's format shows it
            return values
        if not self.unit and unit == "%":
            if self.span:
                return values / 100 if self.span.typical <= 1 else values
            if column.cells.is_percent:
                return values / 100
        message = _(
            "{name!r} has the unit {unit!r} here, but had {learnt!r} in training. Convert it."
        )
        raise ValueError(message.format(name=column.name, unit=unit, learnt=self.unit))

    def _refuse_fractions(self, values: Array, name: str) -> None:
        """pandas reads a workbook's 75 % as 0.75."""
        sizes = np.abs(values[np.abs(values) > 0])
        if self.unit != "%" or not self.span or not len(sizes) or sizes.max() > 1:
            return
        if self.span.smallest > 1 or (self.span.typical > 5 and len(sizes) >= 3):
            message = _(
                "{name!r} held percentages such as {learnt:g} % in training, but here no value is "
                "above 1. Multiply fractions by 100, or write the % sign."
            )
            raise ValueError(message.format(name=name, learnt=self.span.typical))


def _check_typos(column: Column, sheet: Sheet, notes: list[str], is_first_table: bool) -> None:
    """A few typos become gaps, with a note. More are an error."""
    numbers = column.numbers
    if not len(numbers.typos):
        return
    typos = listed((column.cells.text_at(row) for row in numbers.typos[:4]), 3)
    facts = {"name": column.name, "values": typos, "where": sheet.where(numbers.typos)}
    if not numbers.has_many_typos() and not np.isnan(numbers.values).all():
        note = _("{name!r}: {values} in {where} is no number, and counts as a gap.")
        notes.append(note.format(**facts))
        return
    if is_first_table:
        message = _(
            "The column {name!r} mixes numbers with text: {values} in {where}. Mend those cells, "
            "name their text in missing=, name the column in categories=, or leave it out of "
            "features=."
        )
    else:
        message = _(
            "The column {name!r} held numbers in training, but here it has {values} in {where}. "
            "Mend those cells, or empty them."
        )
    raise ValueError(message.format(**facts))


def _note_notation(column: Column, sheet: Sheet, notes: list[str]) -> None:
    numbers = column.numbers
    if numbers.unit in CLOCK_UNITS:
        note = _(
            "{name!r}: times are converted to their smallest unit, so that 1:30 is 90. If the "
            "column runs past midnight, write 0:30 as 24:30."
        )
        notes.append(note.format(name=column.name))
    elif numbers.unit:
        note = _("{name!r}: the unit {unit!r} is left off.")
        notes.append(note.format(name=column.name, unit=numbers.unit))
    if len(numbers.bounds):
        note = _("{name!r}: a bound such as {value!r} is read as its number, in {where}.")
        cell = column.cells.text_at(numbers.bounds[0])
        notes.append(note.format(name=column.name, value=cell, where=sheet.where(numbers.bounds)))
