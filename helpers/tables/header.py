"""Where a table begins among a file's first rows, and whether it has a header."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from helpers.tables.notation import parse_number
from helpers.tables.words import GAPS_AMONG_NUMBERS, key

HEAD_ROWS = 100  # in which the header is looked for
UNIT = re.compile(
    r"[\[(].*[\])]|in\s.{1,8}|.{1,6}/.{1,6}|[-–—%‰€$£°]*|°[CF]"
    r"|[kcdmµμnMG]?(m|g|s|l|L|V|A|W|N|J|K|Pa|Hz|mol|eV|bar)[23²³]?"
    r"|h|t|min|mmHg|kcal|ppm|dB|EUR|Euro|years|Jahre|days|Tage"
)

Texts = Sequence[str]


class Start(NamedTuple):
    """The places of the `header`, if there is one, and of the first row of `data`."""

    header: int | None
    data: int


def count_filled(cells: Iterable[str]) -> int:
    """Return how many of these `cells` hold more than spaces."""
    return sum(bool(cell.strip()) for cell in cells)


def find_start(rows: Sequence[Texts], known: set[str], has_header: bool | None = None) -> Start:
    """Find the header below any title, and the data below any row of units.

    Parameters
    ----------
    rows : list of list of str
        The first rows of the file that are not empty.
    known : set of str
        The keys of names that the header is expected to hold.
    has_header : bool or None
        What the user has said, if anything.
    """
    table = [[cell.strip() for cell in cells] for cells in rows]
    start = _likeliest_start(table, known)
    if has_header is None or has_header == (start.header is not None):
        return start
    if start.header is None:
        return Start(start.data, start.data + 1)
    return Start(None, start.header)


def numeric_places(table: Sequence[Texts]) -> list[int]:
    """Return the places of the columns of `table` in which half the filled cells are numbers."""
    balance = Counter[int]()
    for cells in table:
        for place, cell in enumerate(cells):
            if not _is_gap(cell):
                balance[place] += 1 if parse_number(cell) else -1
    return [place for place, lead in balance.items() if lead >= 0]


def _likeliest_start(table: list[list[str]], known: set[str]) -> Start:
    widths = [count_filled(cells) for cells in table]
    usual_width = Counter(reversed(widths)).most_common(1)[0][0]
    full = [row for row, width in enumerate(widths) if width > usual_width / 2]
    numeric = numeric_places([table[row] for row in full[-20:]])
    first_data = _first_data_row(table, full, numeric)
    above = [row for row in full if row < first_data]
    # Rows with words or gaps in place of their numbers are data, if their other cells recur.
    while above and _resembles_the_rest(table, above[-1], is_top=len(above) == 1):
        if known & set(map(key, table[above[-1]])):
            break
        first_data = above.pop()

    header = _named_row(table, above, known)
    if header is None and (not above or not numeric):
        header = _named_row(table, full, known)
    if header is None and not above:  # with a single name, a header may be as short as a title
        header = _named_row(table, list(range(first_data)), known)
    if header is None and above:
        widest = max(widths[row] for row in above)
        wide = [row for row in above if widths[row] >= widest - 1 or row == above[-1]]
        names = [row for row in wide[1:] if not _is_units(table[row], numeric)]
        header = max([wide[0], *names])
    if header is None:
        return Start(None, _with_sparse_rows_above(table, first_data, numeric))
    data = header + 1
    while data < len(table) - 1 and _is_units(table[data], numeric) and data < first_data:
        data += 1
    return Start(header, data)


def _first_data_row(table: list[list[str]], full: list[int], numeric: list[int]) -> int:
    """A title may hold numbers too, but then a row without any follows it."""
    if not numeric:
        return full[0] + 1

    def count_numbers(row: int) -> int:
        return sum(bool(parse_number(cell)) for cell in _at(table[row], numeric))

    for row, following in zip(full, [*full[1:], None], strict=True):
        if count_numbers(row) <= len(numeric) / 2:
            continue
        if following is None or row != full[0] or count_numbers(following):
            return row
        if _resembles_the_rest(table, following, is_top=False) or following == full[-1]:
            return row
    return len(table)


def _named_row(table: list[list[str]], rows: list[int], known: set[str]) -> int | None:
    hits = {row: len(known & set(map(key, table[row]))) for row in rows}
    best = max(hits, key=lambda row: (hits[row], count_filled(table[row])), default=None)
    return best if best is not None and hits[best] else None


def _resembles_the_rest(table: list[list[str]], row: int, is_top: bool) -> bool:
    cells = table[row]
    words = {(place, key(cell)) for place, cell in enumerate(cells) if not _is_gap(cell)}
    below = [other for other in table[row + 1 :] if other != cells]
    recurring = sum(
        any(key(other[place]) == word for other in below if place < len(other))
        for place, word in words
    )
    return recurring > len(words) / 2 if is_top else recurring > 0 or not words


def _is_units(cells: Texts, numeric: list[int]) -> bool:
    """Whether the row has units above the numbers, and nothing that could be a name elsewhere."""
    units = [cell for cell in _at(cells, numeric) if not _is_gap(cell)]
    if not units or any(map(parse_number, units)):
        return False
    others = [cell for place, cell in enumerate(cells) if place not in numeric]
    has_dash = any(cell in ("-", "–") for cell in others)
    return has_dash or all(UNIT.fullmatch(cell) for cell in [*units, *others])


def _with_sparse_rows_above(table: list[list[str]], first: int, numeric: list[int]) -> int:
    """Without a header, rows with many gaps must not be taken for a title."""
    first = min(first, len(table) - 1)
    while first and len(table[first - 1]) == len(table[first]):
        cells = [cell for cell in _at(table[first - 1], numeric) if cell]
        if not cells or not all(parse_number(cell) or _is_gap(cell) for cell in cells):
            break
        first -= 1
    return first


def _at(cells: Texts, places: list[int]) -> list[str]:
    return [cells[place] for place in places if place < len(cells)]


def _is_gap(cell: str) -> bool:
    return cell.strip().casefold() in GAPS_AMONG_NUMBERS
