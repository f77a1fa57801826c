"""Find the table in a text file, a workbook or a DataFrame."""

import numpy as np
import pandas as pd

from helpers.tables import limits
from helpers.tables.cells import Cells
from helpers.tables.options import Expected, Options
from helpers.tables.rows import named_columns
from helpers.tables.sheet import Sheet
from helpers.tables.source import File, Source, opened
from helpers.tables.text_files import read_text_file


def read_sheet(
    source: Source | pd.DataFrame,
    options: Options | None = None,
    expected: Expected | None = None,
    all_as_text: bool = False,
) -> Sheet:
    """Return the table in a file or a DataFrame.

    Parameters
    ----------
    source : path, File or DataFrame
        Where the table is.
    options : Options, optional
        What the user has said about the file.
    expected : Expected, optional
        What helps to find the header, the separator and the sheet.
    all_as_text : bool
        Keep each cell of a text file as it is written, which is slower.
    """
    options = options or Options()
    expected = expected or Expected()
    if isinstance(source, pd.DataFrame):
        return _read_frame(source, options)
    file = opened(source)
    if _is_workbook(file):
        from helpers.tables.workbooks import read_workbook  # openpyxl is slow to import

        return read_workbook(file, options, expected)
    return read_text_file(file, options, expected, all_as_text)


def sheet_titles(file: File) -> list[str]:
    """Return the names of the visible sheets in `file`. A text file has none."""
    if not _is_workbook(file):
        return []
    from helpers.tables import workbooks

    return workbooks.sheet_titles(file)


def _is_workbook(file: File) -> bool:
    return file.content.startswith(b"PK\x03\x04")


def _read_frame(frame: pd.DataFrame, options: Options) -> Sheet:
    limits.require_few_rows(len(frame))
    limits.require_few_columns(frame.shape[1])
    # pandas numbers the columns from 0 if a file has no header.
    has_header = not frame.columns.equals(pd.RangeIndex(frame.shape[1]))
    header = [str(name) for name in frame.columns] if has_header else None
    columns = named_columns(header, (Cells.of_series(series) for _name, series in frame.items()))
    return Sheet(columns, np.arange(1, len(frame) + 1), has_header, decimal=options.decimal)
