"""Let pandas parse the rows of a text file, if each of them is one line with all its cells."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from helpers.tables.cells import Cells
from helpers.tables.notation import DOUBTFUL, PLAIN
from helpers.tables.rows import Row

GAP_SPELLINGS = ["", "NA", "NaN", "nan", "?"]
WHOLE = re.compile(r"-?[1-9]\d{0,14}|0")
# Before 3.1, pandas' default parser may get a long number's last digit wrong.
PANDAS_VERSION = tuple(map(int, pd.__version__.split(".")[:2]))
EXACT: dict[str, Any] = {"float_precision": "round_trip"} if PANDAS_VERSION < (3, 1) else {}
MIN_DIFFERENT_NUMBERS = 20  # a column with fewer may hold classes, whose spelling matters


def parse_regular(
    text: str, separator: str, sample: list[Row], all_as_text: bool
) -> list[Cells] | None:
    """Return the columns of a table, or None if some line needs a closer look.

    Parameters
    ----------
    text : str
        The lines below the header, without a line break at the end.
    separator : str
        What stands between the cells.
    sample : list of Row
        The first rows. A column is parsed as numbers if they leave no doubt about it.
    all_as_text : bool
        Keep every cell as it is written.
    """
    width = len(sample[0].cells)
    if separator.startswith(" ") or any(len(row.cells) != width for row in sample):
        return None
    sampled = list(zip(*(row.cells for row in sample), strict=True))
    marks = [None if all_as_text else _plain_mark(cells) for cells in sampled]
    votes = Counter(filter(None, marks))
    decimal = "," if votes[","] > votes["."] and separator != "," else "."
    numeric = [place for place, mark in enumerate(marks) if mark in ("", decimal)]
    content = text.encode()
    options = {"sep": separator, "decimal": decimal}
    try:
        frame = _read_csv(content, width, numeric, **options)
        failed = [place for place in numeric if not _is_as_sampled(frame[place], marks[place])]
        if failed:
            frame[failed] = _read_csv(content, width, [], usecols=failed, **options)
    except (pd.errors.ParserError, ValueError):
        return None
    columns = []
    for place in range(width):
        if place in numeric and place not in failed:
            columns.append(Cells.of_numbers(frame[place].to_numpy(float), marks[place] or ""))
        else:
            columns.append(Cells.of_texts(frame[place].to_numpy(object)))
    return columns if _is_complete(columns, content, separator) else None


def _plain_mark(cells: Sequence[str]) -> str | None:
    """The decimal mark that these numbers prove; "" for whole numbers; None if in doubt."""
    if all(map(WHOLE.fullmatch, cells)):
        return ""
    numbers = set(cells) - set(GAP_SPELLINGS)
    matches = [PLAIN.fullmatch(cell) for cell in numbers]
    if len(numbers) < MIN_DIFFERENT_NUMBERS or not all(matches):
        return None
    marks = {match[1] for match in matches if match and match[1]}
    is_proven = any(match and match[1] and not DOUBTFUL.fullmatch(match[0]) for match in matches)
    return marks.pop() if is_proven and len(marks) == 1 else None


def _read_csv(content: bytes, width: int, numeric: list[int], **options: Any) -> pd.DataFrame:
    gaps: Any = dict.fromkeys(numeric, GAP_SPELLINGS)
    frame: pd.DataFrame = pd.read_csv(
        io.BytesIO(content),
        header=None,
        iterator=False,
        chunksize=None,
        dtype=dict.fromkeys(set(range(width)) - set(numeric), object),
        keep_default_na=False,
        na_values=gaps,
        skipinitialspace=True,
        skip_blank_lines=False,
        low_memory=False,
        **EXACT,
        **options,
    )
    return frame


def _is_as_sampled(column: "pd.Series[Any]", mark: str | None) -> bool:
    """Among whole numbers, a 1.000 further down would have been parsed as 1."""
    if mark == "":
        return column.dtype.kind == "i"
    return column.dtype.kind == "f" and not np.isinf(column.to_numpy()).any()


def _is_complete(columns: list[Cells], content: bytes, separator: str) -> bool:
    """pandas refuses a line with too many cells, but fills up one with too few in silence."""
    rows = len(columns[0].codes)
    quoted = 0
    if b'"' in content:
        for cells in columns:
            quoted += int(np.dot([text.count(separator) for text in cells.texts], cells.counts()))
    has_all_cells = content.count(separator.encode()) - quoted == rows * (len(columns) - 1)
    return has_all_cells and content.count(b"\n") + 1 == rows
