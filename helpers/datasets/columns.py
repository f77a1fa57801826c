"""Read the bundled files with numpy alone, which spares a lesson the loading of pandas."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.bundled import DATA


def read_columns(file: str) -> dict[str, Any]:
    """Return the columns of a CSV `file` in the data folder by name, each as an array of texts."""
    cells = np.loadtxt(DATA / file, dtype=object, delimiter=",", encoding="utf-8")
    header = cells[0]
    rows = cells[1:]
    return dict(zip(header, rows.T, strict=True))


def numbers(table: dict[str, Any], names: Iterable[str]) -> Array:
    """Return the columns of a `table` that have these `names` as numbers, with NaN for "NA"."""
    cells = np.column_stack([table[name] for name in names])
    return np.where(cells == "NA", np.nan, cells).astype(float, order="C")


def extent_of(X: Array) -> Array:
    """Return a row with the lowest value of each column of `X`, and a row with the highest."""
    return np.array([X.min(axis=0), X.max(axis=0)])
