"""Read the table in an xlsx workbook, with each cell as its owner sees it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from helpers.language import _
from helpers.tables import limits
from helpers.tables.categories import find_name
from helpers.tables.cells import Cells, Percentage, as_text
from helpers.tables.header import HEAD_ROWS, count_filled, find_start, numeric_places
from helpers.tables.options import Expected, Options
from helpers.tables.rows import (
    Row,
    lines_of,
    named_columns,
    notes_on_remarks,
    notes_on_start,
    transposed,
)
from helpers.tables.sheet import Sheet
from helpers.tables.source import File
from helpers.tables.words import key, listed

LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]{3,}\]')  # the parts of a number format that only show
MERGED_RANGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
FORMULA = re.compile(rb"<(\w+:)?f[ >]")


def sheet_titles(file: File) -> list[str]:
    """Return the names of the visible sheets in the workbook `file`."""
    with _opened(file) as book:
        return [page.title for page in _visible(book)]


def read_workbook(file: File, options: Options, expected: Expected) -> Sheet:
    """Return the table in an xlsx workbook.

    Parameters
    ----------
    file : File
        Its name and its content.
    options : Options
        What the user has said about the file.
    expected : Expected
        What helps to find the header.
    """
    notes = []
    with _opened(file) as book:
        page = _chosen_page(book, options.sheet, expected)
        if len(book.worksheets) > 1:
            note = _("The sheet {name!r} is read. For another, give sheet=.")
            notes.append(note.format(name=page.title))
        rows = _all_rows(file, page)
    if not rows:
        raise ValueError(_("The sheet {name!r} is empty.").format(name=page.title))
    head = rows[:HEAD_ROWS]
    start = find_start(_texts(head), expected.keys(), options.header)
    notes += notes_on_start(head, start)
    body = rows[start.data :]
    header = None
    if start.header is not None:
        names = head[start.header].cells
        notes += notes_on_remarks([row.line for row in body if row.cells == names])
        body = [row for row in body if row.cells != names]
        header = [as_text(name) for name in names]
    limits.require_few_rows(len(body))
    columns = named_columns(header, map(Cells.of_objects, transposed(body)))
    has_header = header is not None
    return Sheet(columns, lines_of(body), has_header, None, options.decimal, page.title, notes)


@contextmanager
def _opened(file: File, with_formulas: bool = False) -> Iterator[Any]:
    try:
        parts = zipfile.ZipFile(io.BytesIO(file.content)).filelist
        unpacked = sum(part.file_size for part in parts)
        limits.require_few_bytes(file.name, unpacked, limits.MAX_UNPACKED_BYTES)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            content = io.BytesIO(file.content)
            yield openpyxl.load_workbook(content, read_only=True, data_only=not with_formulas)
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError):
        message = _("{name} is damaged, or is not an xlsx workbook. Save it as CSV or as xlsx.")
        raise ValueError(message.format(name=file.name)) from None


def _visible(book: Any) -> list[Any]:
    return [page for page in book.worksheets if page.sheet_state == "visible"] or book.worksheets


def _chosen_page(book: Any, title: str | None, expected: Expected) -> Any:
    if title is not None:
        titles = [page.title for page in book.worksheets]
        place = find_name(title, titles)
        if place is None:
            message = _("There is no sheet {name!r}. Choose from: {known}.")
            raise ValueError(message.format(name=title, known=listed(titles)))
        return book.worksheets[place]
    pages = _visible(book)
    if len(pages) == 1:
        return pages[0]
    heads = {page: _texts(list(islice(_rows(page), HEAD_ROWS))) for page in pages}
    longest = max(map(len, heads.values()))

    def merit(page: Any) -> tuple[int, ...]:
        """A cover or a legend may name the label too, but it is short or has no numbers."""
        head = heads[page]
        if not head:
            return (-1,)
        start = find_start(head, expected.keys())
        header = [] if start.header is None else head[start.header]
        names_found = len(expected.keys() & set(map(key, header)))
        is_table = count_filled(head[len(head) // 2]) > 1
        has_numbers = bool(numeric_places(head[start.data :]))
        is_long = 2 * len(head) >= longest
        return names_found, page.title == expected.sheet, is_table, has_numbers, is_long

    return max(pages, key=merit)


def _all_rows(file: File, page: Any) -> list[Row]:
    # In its quick mode, openpyxl offers no other way to the merged cells.
    xml = zipfile.ZipFile(io.BytesIO(file.content)).read(page._worksheet_path)
    limits.require_few_rows(xml.count(b"</c></row>") - HEAD_ROWS if b"</v>" in xml else 0)
    unset: set[str] = set()
    rows = list(_rows(page, unset))
    if unset and FORMULA.search(xml):
        _require_stored_values(file, page.title, unset)
    width = max((len(row.cells) for row in rows), default=0)
    table = {row.line: [*row.cells, *[None] * (width - len(row.cells))] for row in rows}
    last_line = max(table, default=0)
    for merged in MERGED_RANGE.findall(xml):
        corners: Any = range_boundaries(merged.decode())
        left, top, _right, bottom = corners
        if top in table and left <= width:
            for line in table.keys() & range(top + 1, min(bottom, last_line) + 1):
                table[line][left - 1] = table[top][left - 1]
    return [Row(line, cells) for line, cells in table.items()]


def _rows(page: Any, unset: set[str] | None = None) -> Iterator[Row]:
    """The rows that are not empty. Cells that exist but have no value are added to `unset`."""
    page.reset_dimensions()  # some programs write wrong ones
    for line, cells in enumerate(page.iter_rows(), start=1):
        shown = [_as_shown(cell) for cell in cells]
        if unset is not None and None in shown:
            unset.update(cell.coordinate for cell in cells if _is_unset(cell))
        while shown and (shown[-1] is None or not str(shown[-1]).strip()):
            shown.pop()
        if shown:
            limits.require_few_columns(len(shown) - shown.count(None))
            yield Row(line, shown)


def _is_unset(cell: Any) -> bool:
    """A formula whose result is an empty text has no value either, but it has the type of one."""
    return cell.value is None and cell.data_type != "str" and hasattr(cell, "coordinate")


def _require_stored_values(file: File, title: str, unset: set[str]) -> None:
    with _opened(file, with_formulas=True) as book:
        page = book[title]
        page.reset_dimensions()
        for cells in page.iter_rows():
            for cell in cells:
                if cell.data_type == "f" and cell.coordinate in unset:
                    message = _(
                        "The cell {cell} holds a formula whose value is not stored in the file. "
                        "Open the workbook in a spreadsheet program, and save it again."
                    )
                    raise ValueError(message.format(cell=cell.coordinate))


def _as_shown(cell: Any) -> object:
    value = cell.value
    if type(value) in (int, float):
        shape = cell.number_format
        is_percentage = "%" in shape and "%" in LITERALS.sub("", shape)
        return Percentage(value) if is_percentage else value
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if isinstance(value, datetime.timedelta):
        return _clock(value, LITERALS.sub("", cell.number_format).lower())
    return value


def _clock(duration: datetime.timedelta, shape: str) -> str:
    """With the parts that the number format shows, as a CSV file of the sheet has them."""
    hours, minutes, seconds = as_text(duration).split(":")
    if "s" not in shape:
        return f"{hours}:{minutes}"
    if "h" not in shape and hours == "0":
        return f"{minutes}:{seconds}"
    return f"{hours}:{minutes}:{seconds}"


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[as_text(cell) for cell in row.cells] for row in rows]
