"""Write a table so that a spreadsheet shows its texts as texts."""

import csv
import io

from helpers.tables.notation import is_bare_number
from helpers.tables.words import FORMULA_STARTS


def as_csv(columns: dict[str, list[str]], separator: str) -> bytes:
    """Return the `columns` with this `separator`, as UTF-8 with the mark that Excel needs."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(map(_guarded, columns))
    for row in zip(*columns.values(), strict=True):
        writer.writerow(map(_guarded, row))
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a text as a formula."""
    cell = cell.strip()
    if cell.startswith(FORMULA_STARTS) and not is_bare_number(cell.removesuffix("%")):
        return "'" + cell
    return cell
