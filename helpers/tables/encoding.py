"""How a table's columns become features. It is learnt once, and reads every later table."""

from dataclasses import replace
from typing import NamedTuple, Self

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.category_features import CategoryFeature
from helpers.tables.number_features import NumberFeature
from helpers.tables.options import Expected
from helpers.tables.sheet import Column, Sheet, numbered, proven_marks

Feature = NumberFeature | CategoryFeature


class Encoding(NamedTuple):
    """What was learnt from the first table.

    Attributes
    ----------
    columns : dict
        How each column that is used becomes features, by its name.
    headless : (int, int) or None
        For a file with no header: its number of columns, and the place of its label.
    separator, sheet : str or None
        The text file's separator, or the name of the workbook's sheet.
    marks : str
        The decimal marks of the columns that are used.
    missing : tuple of str
        What the user has named as marks of a gap.
    """

    columns: dict[str, Feature]
    headless: tuple[int, int] | None = None
    separator: str | None = None
    sheet: str | None = None
    marks: str = ""
    missing: tuple[str, ...] = ()

    @classmethod
    def of_plain_numbers(cls, names: list[str]) -> Self:
        """Return the encoding for features with these `names` that have come from no file."""
        return cls({name: NumberFeature() for name in names})

    def feature_names(self) -> list[str]:
        """Return the names of all features, in the order of the columns of X."""
        return [name for column, feature in self.columns.items() for name in feature.names(column)]

    def first_places(self) -> list[int]:
        """Return for each of the table's columns the place of its first feature in X."""
        widths = [len(feature.names(column)) for column, feature in self.columns.items()]
        return [sum(widths[:place]) for place in range(len(widths))]

    def expected(self) -> Expected:
        """Return what helps to find the table in a later file."""
        return Expected(tuple(self.columns), self.separator, self.sheet)

    def apply(self, sheet: Sheet, notes: list[str]) -> Array:
        """Return the features of every row of a `sheet`, with NaN for gaps, and add `notes`."""
        sheet, columns, is_same_style = self._prepared(sheet)
        blocks = []
        for feature, column in zip(self.columns.values(), columns, strict=True):
            blocks.append(feature.read(column, sheet, is_same_style, notes))
        return np.hstack(blocks)

    def decimal_mark_in(self, sheet: Sheet) -> str:
        """Return the decimal mark that `apply` finds in most columns of a `sheet`, or ""."""
        sheet, columns, is_same_style = self._prepared(sheet)
        marks = []
        for feature, column in zip(self.columns.values(), columns, strict=True):
            if isinstance(feature, NumberFeature):
                marks.append(feature.mark_of(column, sheet, is_same_style, []))
        return max(filter(None, marks), key=marks.count, default="")

    def without_placeholders(self, X: Array, notes: list[str]) -> Array:
        """Return the ready-made features `X` with NaN for placeholders, and add `notes`."""
        X = X.copy()
        for (name, feature), place in zip(self.columns.items(), self.first_places(), strict=True):
            if isinstance(feature, NumberFeature) and feature.placeholders:
                X[:, place] = feature.with_gaps(X[:, place], name, notes)
        return X

    def _prepared(self, sheet: Sheet) -> tuple[Sheet, list[Column], bool]:
        """The sheet, its columns that are used, and whether it is written like the first table."""
        sheet = sheet.with_gaps_at(self.missing)
        columns = self._columns_in(sheet)
        marks = proven_marks(columns)
        is_same_style = sheet.separator == self.separator and marks <= set(self.marks)
        if marks:  # then the columns that the model does not use have no say
            sheet = replace(sheet, columns={column.name: column for column in columns})
        return sheet, columns, is_same_style

    def _columns_in(self, sheet: Sheet) -> list[Column]:
        names = list(self.columns)
        if self.headless and not sheet.has_header and len(sheet.columns) != self.headless[0]:
            names = self._names_without_label(len(sheet.columns), *self.headless)
        columns = [sheet.find(name) for name in names]
        for name, column in zip(names, columns, strict=True):
            if column.name != name and column.name in names:  # t must not stand in for T
                raise sheet.missing_column(name)
        return columns

    def _names_without_label(self, given: int, width: int, label: int) -> list[str]:
        if given != width - 1:
            message = _(
                "The model knows {width} columns, the label included, but this has {given}."
            )
            raise ValueError(message.format(width=width, given=given))
        renamed = {numbered(place): numbered(place - 1) for place in range(label + 1, width)}
        return [renamed.get(name, name) for name in self.columns]
