"""Read the table in a CSV file, or in any other file of text."""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from bs4 import UnicodeDammit

from helpers.language import _
from helpers.tables import limits
from helpers.tables.cells import Cells
from helpers.tables.header import HEAD_ROWS, count_filled, find_start
from helpers.tables.notation import is_bare_number
from helpers.tables.options import Expected, Options
from helpers.tables.parsing import parse_regular
from helpers.tables.rows import (
    Body,
    Row,
    lines_of,
    named_columns,
    notes_on_remarks,
    notes_on_start,
    transposed,
)
from helpers.tables.separators import find_separator, split_lines
from helpers.tables.sheet import Sheet
from helpers.tables.source import File
from helpers.tables.words import listed


def read_text_file(file: File, options: Options, expected: Expected, all_as_text: bool) -> Sheet:
    """Return the table in a text file.

    Parameters
    ----------
    file : File
        Its name and its content.
    options : Options
        What the user has said about the file.
    expected : Expected
        What helps to find the header.
    all_as_text : bool
        Keep every cell as it is written, as an export needs it.
    """
    text = _decoded(file)
    separator = options.separator
    if separator is None:
        first_lines = list(islice(_lines(text), HEAD_ROWS))
        separator = find_separator(first_lines, expected.keys(), expected.separator)
    head = list(islice(split_lines(_lines(text), separator), HEAD_ROWS))
    if not head:
        raise ValueError(_("The file is empty."))
    limits.require_few_columns(max(count_filled(row.cells) for row in head))
    start = find_start([row.cells for row in head], expected.keys(), options.header)
    sample = head[start.data :]
    if not sample:
        raise ValueError(_("The file has no rows below its header."))
    notes = notes_on_start(head, start)

    first = sample[0]
    header = None
    if start.header is not None:
        first = head[start.header]
        is_quoted = _from_line(text, first.line).startswith('"')
        header = _lined_up(first.cells, sample, separator == "," and not is_quoted)
        first = Row(first.line, header)
    rest = _from_line(text, sample[0].line).rstrip("\n")
    _require_few_lines(rest)
    body = None
    if len(first.cells) == len(sample[0].cells):
        body = _regular_body(rest, separator, sample, header, all_as_text)
    if body is None:
        rows = split_lines(io.StringIO(rest), separator, sample[0].line)
        body = _checked_body(rows, first, header is not None, notes)
    columns = named_columns(header, body.columns)
    return Sheet(columns, body.lines, header is not None, separator, options.decimal, notes=notes)


def _decoded(file: File) -> str:
    if not file.content:
        return ""
    text = UnicodeDammit(file.content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        message = _("{name} is neither text nor an xlsx workbook. Save it as CSV or as xlsx.")
        raise ValueError(message.format(name=file.name))
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _lines(text: str) -> Iterator[str]:
    """One line after the other, without a copy of the whole text."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _from_line(text: str, line: int) -> str:
    return text[sum(map(len, islice(_lines(text), line - 1))) :]


def _require_few_lines(text: str) -> None:
    lines = text.count("\n") + 1
    if lines > limits.MAX_ROWS:
        empty_lines = re.findall(r"\n[ \t,;|]*(?=\n|\Z)", text)
        limits.require_few_rows(lines - len(empty_lines))


def _lined_up(header: Sequence[str], sample: list[Row], may_be_torn: bool) -> tuple[str, ...]:
    """R writes no name above its row names, and numpy writes a # before the first name.

    Decimal commas among commas also give each row a cell too many: then it `may_be_torn`.
    """
    names = (header[0].removeprefix("# "), *header[1:])
    widths = {len(row.cells) for row in sample}
    if widths == {len(names) - 1} and names[0] == "#":
        return names[1:]
    if widths != {len(names) + 1} or may_be_torn:
        return names
    has_row_names = len({row.cells[0] for row in sample}) == len(sample)
    has_last_column = any(row.cells[-1].strip() for row in sample)
    return ("", *names) if has_row_names and has_last_column else names


def _regular_body(
    text: str, separator: str, sample: list[Row], header: Sequence[str] | None, all_as_text: bool
) -> Body | None:
    columns = parse_regular(text, separator, sample, all_as_text)
    if columns is None:
        return None
    if header and all(name in cells.texts for name, cells in zip(header, columns, strict=True)):
        return None  # the header may be repeated
    lines = sample[0].line + np.arange(len(columns[0].codes))
    is_empty = np.ones(len(lines), dtype=bool)
    for cells in columns:
        is_empty &= cells.is_blank()
        if not is_empty.any():
            return Body(columns, lines)
    return Body([cells.take(~is_empty) for cells in columns], lines[~is_empty])


def _checked_body(rows: Iterator[Row], first: Row, is_header: bool, notes: list[str]) -> Body:
    """Look at each row: it may be a remark, a repeated header, or too short or too long."""
    width = len(first.cells)
    # A separator at the end of the header makes no column.
    least = max(place + 1 for place, cell in enumerate(first.cells) if cell.strip())
    kept = []
    remarks = []
    for row in rows:
        line, cells = row
        if is_header and cells == first.cells:
            remarks.append(line)
        elif len(cells) == width:
            kept.append(row)
        elif _is_remark(cells):
            remarks.append(line)
        elif len(cells) >= least and not count_filled(cells[width:]):
            kept.append(Row(line, (*cells, *[""] * width)[:width]))
        else:
            message = _(
                "Line {line} has {count} cells, but line {first} has {wanted}. Mend that line, or "
                "give separator=. Write a gap as NA, and put quotes around a cell with a separator."
            )
            counts = {"count": len(cells), "wanted": least}
            raise ValueError(message.format(line=line, first=first.line, **counts))
    spanning = [row.line for row in kept if "\n" in "".join(row.cells)]
    if spanning:
        note = _("A quoted cell runs over several lines from line {lines}. Is that quote meant?")
        notes.append(note.format(lines=listed(spanning)))
    notes += notes_on_remarks(remarks)
    return Body([Cells.of_texts(texts) for texts in transposed(kept)], lines_of(kept))


def _is_remark(cells: Sequence[str]) -> bool:
    return cells[0].startswith("# ") or (len(cells) == 1 and not is_bare_number(cells[0]))
