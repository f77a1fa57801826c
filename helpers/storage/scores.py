"""Export a file's rows with their scores."""

from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from helpers.evaluation.analysis import Analysis
from helpers.language import _
from helpers.storage.files import require_replaceable, write_whole
from helpers.tables.decimal_marks import USUAL_MARKS
from helpers.tables.encoding import Encoding
from helpers.tables.later_tables import open_later
from helpers.tables.options import Options
from helpers.tables.sheet import Sheet, proven_marks
from helpers.tables.source import Source
from helpers.tables.writing import as_csv


def export_scores(
    analysis: Analysis, source: Source, path: str | PathLike[str], **reading: Any
) -> Path:
    """Write a CSV file of a table's own columns, with a score and a verdict for each row.

    Parameters
    ----------
    analysis : Analysis
        It must be fitted.
    source : path
        The table to score. The result has its decimal mark.
    path : path
        Where to write. An earlier export with the same columns is replaced, but no other file.
    **reading
        `header`, `separator`, `decimal` and `sheet`, as in `read_table`.
    """
    target = Path(path).expanduser()
    if target.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise ValueError(_("The scores are written as CSV. Choose a name that ends in .csv."))
    analysis.require_fitted()
    sheet = open_later(analysis.encoding_, source, Options.of(reading), all_as_text=True)
    results = analysis.apply(sheet)
    mark = _decimal_mark(analysis.encoding_, sheet)

    table = {}
    for name, column in sheet.columns.items():
        cells = column.cells.as_texts(mark)
        table[name] = np.array(cells.texts, dtype=object)[cells.codes].tolist()
    scores = [str(score).replace(".", mark) for score in results["score"].tolist()]
    table[_unused("score", table)] = scores
    table[_unused("verdict", table)] = results["verdict"].tolist()
    names = list(table)
    gaps = _unused("gaps", table)
    if "gaps" in results:
        table[gaps] = [str(count) for count in results["gaps"].tolist()]

    is_own = partial(_is_export, headers=[names, [*names, gaps]])
    require_replaceable(target, is_own, _("a file of scores with the same columns"))
    separator = ";" if mark == "," or sheet.separator == ";" else ","
    return write_whole(target, as_csv(table, separator))


def _decimal_mark(encoding: Encoding, sheet: Sheet) -> str:
    found = encoding.decimal_mark_in(sheet) or sheet.decimal
    if found:
        return found
    marks = proven_marks(sheet.columns.values())
    if len(marks) == 1:
        return marks.pop()
    return USUAL_MARKS.get(sheet.separator or encoding.separator or "", ".")


def _unused(name: str, table: dict[str, list[str]]) -> str:
    while name in map(str.casefold, table):
        name = f"new {name}"
    return name


def _is_export(file: Path, headers: list[list[str]]) -> bool:
    """Whether the file begins just as an export with one of these headers does."""
    with file.open("rb") as opened:
        line = opened.readline(1_000_000)
    empty_tables = [{name: list[str]() for name in names} for names in headers]
    return any(line == as_csv(table, separator) for table in empty_tables for separator in ",;")
