"""From a file's numbered rows to named columns."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from helpers.arrays import Indices
from helpers.language import _
from helpers.tables.cells import Cells
from helpers.tables.header import Start
from helpers.tables.sheet import Column, numbered
from helpers.tables.words import listed, tidy

ROWS_AT_ONCE = 200  # few enough to stay in the processor's cache


class Row(NamedTuple):
    """A row's `line` in the file, and its `cells`."""

    line: int
    cells: Sequence[Any]


class Body(NamedTuple):
    """The rows below the header: the cells of each column, and each row's line in the file."""

    columns: list[Cells]
    lines: Indices


def transposed(rows: list[Row]) -> list[list[Any]]:
    """Return the columns of these `rows`, which are all equally long."""
    if not rows:
        raise ValueError(_("The file has no rows below its header."))
    columns: list[list[Any]] = [[] for _cell in rows[0].cells]
    for at in range(0, len(rows), ROWS_AT_ONCE):
        parts = zip(*(row.cells for row in rows[at : at + ROWS_AT_ONCE]), strict=True)
        for column, part in zip(columns, parts, strict=True):
            column += part
    return columns


def lines_of(rows: list[Row]) -> Indices:
    """Return the lines of these `rows`."""
    return np.array([row.line for row in rows])


def named_columns(header: Sequence[str] | None, columns: Iterable[Cells]) -> dict[str, Column]:
    """Return the `columns` by their names in the `header`, or by their places if there is none."""
    named: dict[str, Column] = {}
    for place, cells in enumerate(columns):
        name = tidy(header[place]) if header else ""
        if header and not name and cells.is_blank().all():
            continue
        name = name or numbered(len(named))
        if name in named:
            raise ValueError(_("Two columns are named {name!r}. Rename one.").format(name=name))
        named[name] = Column(name, cells)
    return named


def notes_on_start(head: list[Row], start: Start) -> list[str]:
    """Return notes on the rows of the `head` that the `start` of the table passes over."""
    notes = []
    first = start.data if start.header is None else start.header
    if first:
        note = _("The lines above line {line} are taken as a title.")
        notes.append(note.format(line=head[first].line))
    if start.header is None:
        note = _("There is no header, so the columns are numbered. If there is, give header=True.")
        notes.append(note)
    units = [row.line for row in head[first + 1 : start.data]]
    if units:
        notes.append(_("Left out as a row of units: line {lines}.").format(lines=listed(units)))
    return notes


def notes_on_remarks(lines: list[int]) -> list[str]:
    """Return a note on these `lines`, which are no rows of the table, if there are any."""
    note = _("Left out as a remark or a repeated header: line {lines}.")
    return [note.format(lines=listed(lines))] if lines else []
