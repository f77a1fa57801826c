"""Decide whether 1.234 is a little over one, or over a thousand.

The column's own cells come first, then the user's `decimal=`, then what was learnt from the first
table, and only then the other columns. What stays open is an error.
"""

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.notation import OTHER_MARK
from helpers.tables.numbers import Numbers
from helpers.tables.sheet import Column, Sheet, proven_marks

USUAL_MARKS = {",": ".", ";": ","}  # by the separator


def settle_mark(column: Column, sheet: Sheet, notes: list[str], learnt: str = "") -> str:
    """Return a column's decimal mark, or "" if none of its cells has one.

    Parameters
    ----------
    column : Column
        A column of numbers.
    sheet : Sheet
        Its table.
    notes : list of str
        Gets a note if the mark is not the column's own evidence or the user's word.
    learnt : str
        The mark that the first table suggests, or "".
    """
    numbers = column.numbers
    if len(numbers.marks) == 1:
        return min(numbers.marks)
    if not numbers.doubtful:
        return ""
    if sheet.decimal:
        return sheet.decimal
    doubtful, rows = next(iter(numbers.doubtful.items()))
    mark = learnt
    is_evident = False
    if not mark and not numbers.marks and len(numbers.doubtful) == 1:
        neighbours = proven_marks(sheet.columns.values())
        mark = _from_the_rest(numbers, doubtful, neighbours, sheet.separator)
        is_evident = neighbours == {doubtful}
    cell = column.cells.text_at(rows[0])
    if not mark:
        message = _(
            "In the column {name!r}, {value!r} in {where} may have a decimal mark, or one for "
            'thousands. Give decimal="." or decimal=",".'
        )
        raise ValueError(message.format(name=column.name, value=cell, where=sheet.where(rows[:1])))
    if not is_evident:
        note = _("{name!r}: {value!r} is read as {number:g}. If that is wrong, give decimal=.")
        number = with_mark(numbers, mark)[rows[0]]
        notes.append(note.format(name=column.name, value=cell, number=number))
    return mark


def with_mark(numbers: Numbers, mark: str) -> Array:
    """Return the values of these `numbers`, if `mark` is their decimal mark."""
    values = numbers.values.copy()
    thousands = numbers.doubtful.get(OTHER_MARK.get(mark, ""))
    if thousands is not None:
        values[thousands] = np.round(1000 * values[thousands])
    return values


def _from_the_rest(
    numbers: Numbers, doubtful: str, neighbours: set[str], separator: str | None
) -> str:
    leans_to_thousands = _leans_to_thousands(numbers, doubtful)
    usual = USUAL_MARKS.get(separator or "")
    if neighbours == {OTHER_MARK[doubtful]}:
        looks_german = separator == ";" and doubtful == ","
        return OTHER_MARK[doubtful] if leans_to_thousands or not looks_german else ""
    is_decimal = neighbours == {doubtful} or doubtful == (usual or ".")
    return doubtful if is_decimal and not leans_to_thousands else ""


def _leans_to_thousands(numbers: Numbers, doubtful: str) -> bool:
    """As 950, 1.200 and 700 do: true decimals would not be so often whole, or so much smaller."""
    rows = numbers.doubtful[doubtful]
    others = np.abs(np.delete(numbers.values, rows))
    whole = others[(others > 0) & (others < 1000) & (others % 1 == 0)]
    if not len(whole):
        return False
    sizes = np.abs(numbers.values[rows])
    are_larger = whole.max() > 5 * np.median(sizes)
    # Whoever writes 2 in place of 2.000 would write 1.2 in place of 1.200.
    have_spare_zeros = (np.round(1000 * sizes) % 10 == 0).any()
    return bool(are_larger or have_spare_zeros or min(len(whole), len(rows)) >= 3)
