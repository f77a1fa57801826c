"""Turn new rows into features by a learnt encoding, in whatever form they come."""

from dataclasses import replace
from os import PathLike

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers.datasets.dataset import Dataset
from helpers.tables.encoding import Encoding
from helpers.tables.opening import read_sheet
from helpers.tables.options import Options
from helpers.tables.sheet import Sheet
from helpers.tables.source import File, Source

Rows = Source | Sheet | Dataset | pd.DataFrame | ArrayLike


def open_later(
    encoding: Encoding, source: Source | pd.DataFrame, options: Options, all_as_text: bool = False
) -> Sheet:
    """Open a later table, with the help of what is known of the first.

    Parameters
    ----------
    encoding : Encoding
        What was learnt from the first table.
    source : path, File or DataFrame
        The later table.
    options : Options
        What the user has said about the file.
    all_as_text : bool
        Keep every cell as it is written, as an export needs it.
    """
    if encoding.headless and options.header is None:
        options = replace(options, header=False)
    return read_sheet(source, options, encoding.expected(), all_as_text)


def as_sheet_or_features(encoding: Encoding, rows: Rows, options: Options) -> Sheet | ArrayLike:
    """Return the rows as a table that is yet to be encoded, or as ready-made features.

    Parameters
    ----------
    encoding : Encoding
        What was learnt from the first table.
    rows : path, File, Sheet, Dataset, DataFrame or array
        The new rows.
    options : Options
        What the user has said about a file.
    """
    if isinstance(rows, Dataset):
        if rows.encoding == encoding and rows.feature_names == encoding.feature_names():
            return rows.X
        sheet = _own_sheet(rows)
        if sheet is not None and not _is_one_hot(encoding, rows.feature_names, sheet):
            return sheet
        rows = pd.DataFrame(rows.X, columns=rows.feature_names)
    if isinstance(rows, pd.DataFrame):
        names = encoding.feature_names()
        if names != list(encoding.columns) and set(names) <= set(rows.columns):
            return rows[names]
        return open_later(encoding, rows, options)
    if isinstance(rows, str | PathLike | File):
        return open_later(encoding, rows, options)
    return rows


def _own_sheet(data: Dataset) -> Sheet | None:
    """The cells from which a data set was read, unless its features have been changed since.

    Its own encoding may have found other categories, or have left out a column that is needed.
    """
    if data.sheet is None or data.encoding is None:
        return None
    place_of = {str(line): place for place, line in enumerate(data.sheet.lines.tolist())}
    if not set(data.row_names) <= place_of.keys():
        return None
    sheet = data.sheet.take(np.array([place_of[name] for name in data.row_names], dtype=int))
    is_as_read = np.array_equal(data.encoding.apply(sheet, []), data.X, equal_nan=True)
    return sheet if is_as_read else None


def _is_one_hot(encoding: Encoding, names: list[str], sheet: Sheet) -> bool:
    """Whether the model knows features such as "island=Dream" only by those names."""
    return any(name in names and name not in sheet.columns for name in encoding.columns)
