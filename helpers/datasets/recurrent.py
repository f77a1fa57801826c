"""The data for recurrent nets: pictures to remember, and a series to forecast."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from helpers.arrays import Array
from helpers.bundled import DATA
from helpers.datasets.columns import numbers, read_columns

if TYPE_CHECKING:
    import pandas as pd

HALF_INK = 8  # a pixel of a handwritten digit has from 0 to 16 units of ink
SIDE = 10  # pixels, of each of the drawings
DRAWINGS = """
.###..###.  ....##....  ##......##
##########  ...####...  ###....###
##########  ..######..  .###..###.
##########  .########.  ..######..
.########.  ##########  ...####...
..######..  .#......#.  ...####...
..######..  .#.###..#.  ..######..
...####...  .#.###..#.  .###..###.
....##....  .#.###..#.  ###....###
..........  .########.  ##......##
"""


def mean_digits() -> NDArray[np.int_]:
    """Return ten pictures of 8x8 pixels: the mean shape of each handwritten digit.

    They are averaged from the 1,797 digits in the file digits.csv of `helpers.DATA`.

    Returns
    -------
    array of shape (10, 8, 8)
        The pictures of the digits 0 to 9, each with its top row first. A pixel is +1 where the
        mean is at least half ink, and otherwise -1.
    """
    table = read_columns("digits.csv")
    digits = table.pop("digit").astype(int)
    pixels = numbers(table, table.keys())
    means = np.array([pixels[digits == digit].mean(axis=0) for digit in range(10)])
    return np.where(means >= HALF_INK, 1, -1).reshape(10, 8, 8)


def sea_temperatures() -> "pd.DataFrame":
    """Return the monthly mean temperature of the Pacific's surface off Peru, from 1950 to 2010.

    The series is NOAA's, and comes from the file elnino.csv of `helpers.DATA`.

    Returns
    -------
    pandas.DataFrame
        732 rows in the order of time, with the columns `year`, `month` (1 to 12) and `celsius`.
    """
    import pandas as pd  # only here, because it is slow to load

    return pd.read_csv(DATA / "elnino.csv")


def three_pictures() -> Array:
    """Return a heart, a house and a cross, as 10x10 pixels of +1 and -1. They overlap little."""
    lines = [line.split() for line in DRAWINGS.strip().splitlines()]
    pictures = []
    for rows in zip(*lines, strict=True):
        characters = np.array([list(row) for row in rows])
        pictures.append(np.where(characters == "#", 1.0, -1.0))
    return np.array(pictures)
