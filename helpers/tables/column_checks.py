"""Which columns are features by default, and of which kind."""

import re

import numpy as np
import pandas as pd

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.notation import parse_number
from helpers.tables.sheet import Column, Sheet, numbered

MAX_CATEGORIES = 50
MAX_GRADES = 12  # different values in a column such as 1, 2, 3, many
MIN_FILLED_SHARE = 0.2
MAX_RESTARTS = 4  # of the row numbers, where several tables have been joined
ID_NAME = re.compile(r"(?i:(^|[\W_])(id|uuid)$|^id[\W_])|[a-z]I[Dd]$")
COUNTER_NAME = re.compile(r"(?i)(nr|(^|[\W_])no)\.?$|(number|nummer)$|^nr\b")
INDEX_NAME = re.compile(r"(?i)#|row|zeile|index|idx|level_0|rownames|unnamed.*|\.\.\.1")


def is_categorical(column: Column) -> bool:
    """Return whether a `column` is read as categories unless the user says otherwise."""
    if not column.is_numeric or _has_ticks_of_one(column):
        return True
    if not column.numbers.has_many_typos():
        return False
    # Numbers and words side by side are names of categories, if each of them recurs.
    distinct = _count_texts(column)
    words = len(np.unique(column.cells.codes[column.numbers.typos]))
    filled = np.count_nonzero(~column.cells.is_blank())
    most = MAX_CATEGORIES if words >= 3 else MAX_GRADES
    return bool(distinct <= min(most, filled / 2) and not _mixes_units(column))


def why_not_a_feature(column: Column, sheet: Sheet) -> str:
    """Return why a `column` of the `sheet` is left out by default, or "" if it is not."""
    if not column.is_numeric and _count_texts(column) > 20 * MAX_CATEGORIES:
        return _("it looks like names or dates")  # too many to be worth comparing
    categorical = is_categorical(column)
    if categorical:
        codes = column.categories.codes
        values = codes[codes >= 0].astype(float)
    else:
        values = column.numbers.values[~np.isnan(column.numbers.values)]
    rows = len(sheet.lines)
    is_constant = len(values) > 0 and np.ptp(values) == 0
    if categorical and is_constant and 1 < len(values) < rows:
        return ""  # ticks
    if not len(values):
        return _("it is empty")
    if len(values) < MIN_FILLED_SHARE * rows:
        return _("it is nearly empty")
    if is_constant:
        return _("it has only one value")
    if not categorical and _mixes_codes(column):
        return _("it mixes numbers with codes that are nearly all different")
    if (values != np.floor(values)).any() or (not categorical and column.numbers.unit):
        return ""
    return _why_an_identifier(column, sheet, values, categorical)


def _why_an_identifier(column: Column, sheet: Sheet, values: Array, categorical: bool) -> str:
    distinct = len(pd.unique(values))
    is_first = column.name == next(iter(sheet.columns))
    is_unnamed = is_first and sheet.has_header and column.name == numbered(0)
    is_index = is_unnamed or INDEX_NAME.fullmatch(column.name) is not None
    if ID_NAME.search(column.name) and distinct > 2:
        return _("it looks like an ID")
    is_counter = is_index or COUNTER_NAME.search(column.name) is not None
    if is_counter and (distinct >= len(values) / 2 or (is_unnamed and not categorical)):
        return _("it looks like an ID")
    if categorical:
        has_many = distinct > min(max(2, len(values) / 2), MAX_CATEGORIES)
        return _("it looks like names or dates") if has_many else ""
    if _counts_rows(values, distinct) or _is_serial_number(values, is_first):
        return _("it looks like a row number")
    return ""


def _counts_rows(values: Array, distinct: int) -> bool:
    """Whether the values go up by one, in any order of the rows, or starting again a few times."""
    if len(values) < 5:
        return False
    if distinct == len(values):
        is_dense = np.mean(np.diff(np.sort(values)) == 1) > 0.8
        return bool(is_dense and (len(values) >= 10 or values.min() in (0, 1)))
    steps = np.diff(values)
    restarts = np.count_nonzero(steps <= 0)
    if restarts <= MAX_RESTARTS and np.mean(steps == 1) > 0.8:
        return len(values) >= 10
    # Joined and then shuffled: each number from 0 or 1 upwards occurs once in each part.
    if values.min() not in (0, 1) or np.ptp(values) + 1 != distinct or distinct < 15:
        return False
    counts = np.unique(values, return_counts=True)[1]
    return bool(counts[0] <= MAX_RESTARTS + 1 and (np.diff(counts) <= 0).all())


def _is_serial_number(values: Array, is_first: bool) -> bool:
    """Whether the values keep rising, in a way that a sorted measurement would not."""
    steps = np.diff(values)
    if len(values) < 10 or not steps.all():
        return False
    restarts = min(np.count_nonzero(steps < 0), np.count_nonzero(steps > 0))
    if restarts > min(MAX_RESTARTS, len(values) // 20):
        return False
    lowest = values.min()
    is_long = lowest >= 100_000 and (is_first or values.max() < 10 * lowest)
    is_narrow = lowest >= 1000 and np.ptp(values) < lowest / 5
    has_small_steps = is_first and len(values) >= 30 and np.median(np.abs(steps)) <= 10
    return bool(is_long or is_narrow or has_small_steps)


def _has_ticks_of_one(column: Column) -> bool:
    values = column.numbers.values
    if column.numbers.unit or not ((values == 1) | np.isnan(values)).all():
        return False
    return bool(column.cells.is_blank().any())


def _mixes_codes(column: Column) -> bool:
    """As ticket numbers do, of which some begin with letters."""
    typos = column.numbers.typos
    if not column.numbers.has_many_typos() or _mixes_units(column):
        return False
    return len(np.unique(column.cells.codes[typos])) > max(2, len(typos) / 4)


def _mixes_units(column: Column) -> bool:
    cells = column.cells
    sample = cells.codes[column.numbers.typos[:50]].tolist()
    with_unit = sum(parse_number(cells.texts[code]) is not None for code in sample)
    return 2 * with_unit > len(sample)


def _count_texts(column: Column) -> int:
    return int(np.count_nonzero(column.cells.as_texts().counts()))
