"""The cells of one column, from a text file, a workbook or a DataFrame."""

import datetime
import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from helpers.arrays import Array, Indices, Mask

NO_TEXT = -1


class Percentage(float):
    """A workbook's number that is shown as a percentage: 0.75 for 75 %."""


class Cells(NamedTuple):
    """Each cell is a number that is beyond doubt, a text, or empty.

    Attributes
    ----------
    values : array of shape (rows,)
        The numbers, and NaN for the other cells.
    codes : array of shape (rows,)
        The place of each cell's text in `texts`, or -1.
    texts : list of str
        Each different text, once.
    mark : str
        The decimal mark with which the `values` were written, if any.
    is_percent : bool
        Whether the `values` are shown with a per cent sign.
    """

    values: Array
    codes: Indices
    texts: list[str]
    mark: str = ""
    is_percent: bool = False

    @classmethod
    def of_numbers(cls, values: Array, mark: str = "") -> Self:
        """Return cells that hold these `values`, which were written with this decimal `mark`."""
        return cls(values, np.full(len(values), NO_TEXT), [], mark)

    @classmethod
    def of_texts(cls, texts: Sequence[str] | Any) -> Self:
        """Return cells that hold these `texts`."""
        codes, distinct = pd.factorize(np.asarray(texts, dtype=object))
        return cls(np.full(len(codes), np.nan), codes, distinct.tolist())

    @classmethod
    def of_objects(cls, objects: Sequence[object]) -> Self:
        """Return cells for Python `objects`: numbers, texts, dates, durations and None."""
        is_number = [_is_number(item) for item in objects]
        pairs = list(zip(objects, is_number, strict=True))
        values = np.array([item if wanted else np.nan for item, wanted in pairs], dtype=float)
        cells = cls.of_texts([None if wanted else as_text(item) for item, wanted in pairs])
        percentages = sum(isinstance(item, Percentage) for item in objects)
        if 2 * percentages <= sum(is_number):
            return cells._replace(values=values)
        shown = [float(f"{100 * value:.15g}") for value in values.tolist()]  # 7, not 7.000…01
        return cells._replace(values=np.array(shown), is_percent=True)

    @classmethod
    def of_series(cls, series: "pd.Series[Any]") -> Self:
        """Return the cells of a `series`, which is a DataFrame's column."""
        if series.dtype.kind in "iuf":
            values = series.to_numpy(dtype=float, na_value=np.nan)
            if not np.isinf(values).any():
                return cls.of_numbers(values)
        return cls.of_objects(series.astype(object).where(series.notna(), None).tolist())

    def take(self, rows: Mask | Indices) -> Self:
        """Return these `rows`. All texts stay, since they show the column's decimal mark."""
        return self._replace(values=self.values[rows], codes=self.codes[rows])

    def counts(self) -> Indices:
        """Return how many cells hold each of the `texts`."""
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]

    def is_blank(self) -> Mask:
        """Return which cells hold nothing, or only spaces."""
        is_blank_text = np.array([not text.strip() for text in self.texts] + [True])
        return np.asarray(is_blank_text[self.codes] & np.isnan(self.values))

    def as_texts(self, mark: str = ".") -> Self:
        """Return the same cells with a text in each. Numbers get this decimal `mark`."""
        number_codes, numbers = pd.factorize(self.values)
        ending = "%" if self.is_percent else ""
        spelt = [as_text(number).replace(".", mark) + ending for number in numbers.tolist()]
        texts = [*self.texts, *spelt, ""]
        codes = np.where(number_codes >= 0, len(self.texts) + number_codes, self.codes)
        return type(self)(np.full(len(codes), np.nan), codes % len(texts), texts)

    def text_at(self, row: int) -> str:
        """Return what the cell in this `row` shows."""
        cell = self.take(np.array([row])).as_texts()
        return cell.texts[int(cell.codes[0])].strip()


def as_text(item: object) -> str:
    """Return what a spreadsheet shows for the Python object `item`."""
    if item is None:
        return ""
    if isinstance(item, float):
        return repr(float(item)).removesuffix(".0")
    if isinstance(item, datetime.timedelta):
        minutes, seconds = divmod(round(abs(item.total_seconds()), 6), 60)
        hours, minutes = divmod(int(minutes), 60)
        sign = "-" if item.total_seconds() < 0 else ""
        return f"{sign}{hours}:{minutes:02}:{seconds:09.6f}".rstrip("0").removesuffix(".")
    if isinstance(item, datetime.datetime):
        return str(item).removesuffix(" 00:00:00")
    return str(item)


def _is_number(item: Any) -> bool:
    is_numeric = isinstance(item, float | int | np.integer | np.floating | Decimal)
    return is_numeric and not isinstance(item, bool) and math.isfinite(item)
