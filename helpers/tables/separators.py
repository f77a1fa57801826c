"""Split lines of text into cells, and find out what separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from helpers.language import _
from helpers.tables.notation import parse_number
from helpers.tables.rows import Row
from helpers.tables.words import key

WIDE_SPACE = "  "
SEPARATORS = ("\t", ";", ",", "|", " ", WIDE_SPACE)  # of equally good ones, the first wins
MAX_LINES_IN_A_CELL = 10
TORN = re.compile(r"[;\t|]|,$|\d,[^\d\s-]|\D,\S")  # a cell that holds the true separator
MAX_SAMPLED_LETTERS = 100_000  # of one line


def split_lines(lines: Iterable[str], separator: str, first_line: int = 1) -> Iterator[Row]:
    """Split the `lines` at a `separator`, and yield the rows that are not empty.

    They are numbered from `first_line`.
    """
    if separator == WIDE_SPACE:
        lines = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines)
        separator = "\t"
    elif separator == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
    # The empty lines make a quote that is never closed run on for too long, even near the end.
    padded = chain(lines, ["\n"] * MAX_LINES_IN_A_CELL)
    reader = csv.reader(padded, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + MAX_LINES_IN_A_CELL:
                raise csv.Error
            if "".join(cells).strip():
                yield Row(first_line + done, tuple(cells))
            done = reader.line_num
    except csv.Error:
        message = _("Line {line} has a quotation mark that is not closed, or a huge cell.")
        raise ValueError(message.format(line=first_line + done)) from None


def find_separator(lines: list[str], known: set[str], usual: str | None) -> str:
    """Return the separator that splits a file most plausibly.

    Parameters
    ----------
    lines : list of str
        The file's first lines.
    known : set of str
        The keys of names that the header is expected to hold.
    usual : str or None
        The separator of an earlier file, which wins a close contest.
    """
    present = [each for each in SEPARATORS if any(each in line for line in lines)] or ["\t"]
    tables = {each: [_cells(line, each) for line in lines] for each in present}
    merits = {each: _merit(table, known) for each, table in tables.items()}
    if any(_splits_evenly(tables.get(each, [])) for each in "\t;|"):
        for spaces in merits.keys() & {" ", WIDE_SPACE}:
            merits[spaces] -= 0.45
    if usual is not None and merits.get(usual):
        merits[usual] += 0.3
    best = max(merits, key=merits.__getitem__)
    has_lone_name = any(key(line.strip().strip('"')) in known for line in lines[:20])
    has_named_row = any(len(row) > 1 and known & set(map(key, row)) for row in tables[best][:20])
    if has_lone_name and not has_named_row:
        return "\t"  # in a single column, commas are decimal
    return best


def _cells(line: str, separator: str) -> list[str]:
    line = line[:MAX_SAMPLED_LETTERS].strip("\n")
    if separator == WIDE_SPACE:
        return re.split(r"\s{2,}", line.strip())
    if separator == " ":
        line = line.strip().replace("\t", " ")
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _splits_evenly(table: list[list[str]]) -> bool:
    """If a rarer separator does, spaces are likely a part of the cells, as in "3.5 kg"."""
    rows = [cells for cells in table if any(cells)]
    widths = Counter(len(cells) for cells in rows if any(cells[1:]))
    return bool(widths) and max(widths.values()) > len(rows) / 2


def _merit(table: list[list[str]], known: set[str]) -> float:
    """High if the lines split into equally many cells, and if those are numbers or known names."""
    rows = [cells for cells in table if any(cells)]
    widths = Counter(len(cells) for cells in reversed(rows) if len(cells) > 1)
    if not widths:
        return 0
    width, count = widths.most_common(1)[0]
    if width > 2 and len(rows[0]) == width - 1:  # R writes no name above its row names
        count += 1
    even_rows = [row for row in rows if len(row) == width]
    cells = [cell.strip() for row in even_rows[:40] for cell in row[:30]]
    numbers = sum(parse_number(cell) is not None for cell in cells)
    # Decimal commas split as evenly as semicolons do, but leave the semicolons in the cells.
    torn = sum(bool(TORN.search(cell)) for cell in cells)
    has_names = any(known.intersection(map(key, row)) for row in rows[:20]) if known else False
    return round(2 * count / len(rows) + (numbers - torn) / len(cells) + 0.5 * has_names, 6)
