"""A table as named columns of cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from helpers.arrays import Indices, Mask
from helpers.language import _
from helpers.tables.categories import Categories, find_name, read_categories
from helpers.tables.cells import Cells
from helpers.tables.numbers import Numbers, holds_numbers, read_numbers
from helpers.tables.words import SHORT_NUMBER, key, listed


@dataclass(eq=False, frozen=True)
class Column:
    """A named column. It is read as numbers or as categories when that is first asked for."""

    name: str
    cells: Cells

    @cached_property
    def is_numeric(self) -> bool:
        """Whether the cells are mostly numbers."""
        return holds_numbers(self.cells)

    @cached_property
    def numbers(self) -> Numbers:
        """The cells, read as numbers."""
        return read_numbers(self.cells)

    @cached_property
    def categories(self) -> Categories:
        """The cells, read as categories."""
        return read_categories(self.cells)


@dataclass(eq=False, frozen=True)
class Sheet:
    """A table, and how it was found in its file.

    Attributes
    ----------
    columns : dict
        The columns by their names.
    lines : array of shape (rows,)
        Each row's line in the file.
    separator : str or None
        What stands between the cells of a text file.
    decimal : str or None
        The decimal mark, if the user has named it.
    title : str or None
        The name of a workbook's sheet.
    notes : list of str
        What was left out or assumed.
    """

    columns: dict[str, Column]
    lines: Indices
    has_header: bool = True
    separator: str | None = None
    decimal: str | None = None
    title: str | None = None
    notes: list[str] = field(default_factory=list)

    def find(self, name: object) -> Column:
        """Return the column with this `name`, in any spelling that fits only one."""
        if isinstance(name, str) and name in self.columns:
            return self.columns[name]
        names = list(self.columns)
        place = find_name(name, names)
        if place is None:
            raise self.missing_column(name)
        return self.columns[names[place]]

    def missing_column(self, name: object) -> ValueError:
        """Return the error for a `name` that no column has."""
        message = _("The column {name!r} is missing. The table has: {known}.")
        parts = [message.format(name=name, known=listed(self.columns, 20))]
        if not self.has_header:
            parts.append(_("If its first row holds names, give header=True."))
        if self.separator and len(self.columns) == 1:
            parts.append(_("If it has more columns, give separator=."))
        if self.title:
            tip = _("This is the sheet {name!r}. For another, give sheet=.")
            parts.append(tip.format(name=self.title))
        return ValueError(" ".join(parts))

    def where(self, rows: Indices) -> str:
        """Return the lines of these `rows`, for a message."""
        return _("line {lines}").format(lines=listed(self.lines[rows[:6]].tolist(), 5))

    def take(self, rows: Mask | Indices) -> "Sheet":
        """Return a sheet of only these `rows`."""
        lines = self.lines[rows]
        if np.array_equal(lines, self.lines):
            return self
        columns = {name: Column(name, own.cells.take(rows)) for name, own in self.columns.items()}
        return replace(self, columns=columns, lines=lines)

    def with_gaps_at(self, marks: Sequence[str]) -> "Sheet":
        """Return a sheet in which every cell that holds one of these `marks` is a gap."""
        if not marks:
            return self
        keys = {key(mark) for mark in marks}
        columns = {
            name: Column(name, _with_gaps(own.cells, keys)) for name, own in self.columns.items()
        }
        return replace(self, columns=columns)


def proven_marks(columns: Iterable[Column]) -> set[str]:
    """Return the decimal marks that some cell of these `columns` proves to be in use."""
    return {mark for column in columns if column.is_numeric for mark in column.numbers.marks}


def numbered(place: int) -> str:
    """Return the name of an unnamed column at this `place`, counted from 0.

    Saved models hold it, so it is not translated.
    """
    return f"column {place + 1}"


def _with_gaps(cells: Cells, keys: set[str]) -> Cells:
    numbers = [float(word) for word in keys if SHORT_NUMBER.fullmatch(word)]
    values = np.where(np.isin(cells.values, numbers), np.nan, cells.values)
    texts = ["?" if text.strip() and key(text) in keys else text for text in cells.texts]
    return cells._replace(values=values, texts=texts)
