"""Pictures of -1 and +1, alone or side by side."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from helpers.arrays import Array
from helpers.plots.field import Field
from helpers.plots.style import GREEN, PURPLE

# Shades, from 0 for white to 1 for ink.
INK_SHADE = 1.0
PAPER_SHADE = 0.1
UNUSED_SHADE = 0.03  # of a place that holds no picture

INK_COLOURS = LinearSegmentedColormap.from_list("ink", ["white", "#303030"])
SIGN_COLOURS = LinearSegmentedColormap.from_list("sign", [PURPLE, "white", GREEN])


class Mosaic:
    """A grid of places for square pictures, with a gap of one pixel between them.

    The places are numbered from 0, row after row, and so are the pixels of a picture.

    Parameters
    ----------
    axes : Axes
        Where to draw. A pixel of a picture becomes its unit.
    side : int
        The number of pixels along each side of a picture.
    rows, columns : int
        The size of the grid of places.
    """

    def __init__(self, axes: Axes, side: int, rows: int = 1, columns: int = 1) -> None:
        self.axes = axes
        self._side = side
        self._spacing = side + 1  # a picture and the gap after it
        self._rows = rows
        self._columns = columns
        width = columns * self._spacing - 1
        height = rows * self._spacing - 1
        axes.set(xlim=(0, width), ylim=(height, 0), aspect=1, xticks=[], yticks=[])
        axes.spines[:].set_visible(False)
        self._shape = (height, width)
        self._field = Field(axes, INK_COLOURS, side, smooth=False)

    def update(self, pictures: dict[int, Array]) -> None:
        """Show the `pictures`, whose keys are the numbers of their places."""
        side = self._side
        shades = np.zeros(self._shape)
        for place in range(self._rows * self._columns):
            row, column = divmod(place, self._columns)
            top = row * self._spacing
            left = column * self._spacing
            tile = shades[top : top + side, left : left + side]
            if place in pictures:
                is_ink = pictures[place].reshape(side, side) > 0
                tile[:] = np.where(is_ink, INK_SHADE, PAPER_SHADE)
            else:
                tile[:] = UNUSED_SHADE
        self._field.update_shares(shades[::-1])  # a field begins with its bottom row

    def locate(self, position: Array) -> tuple[int, int]:
        """Return the numbers of the place and of its pixel that lie under a `position` (x, y)."""
        x, y = position
        column, pixel_column = divmod(int(x), self._spacing)
        row, pixel_row = divmod(int(y), self._spacing)
        # A gap counts as the pixel before it.
        pixel_column = min(pixel_column, self._side - 1)
        pixel_row = min(pixel_row, self._side - 1)
        place = row * self._columns + column
        pixel = pixel_row * self._side + pixel_column
        return place, pixel

    def middles(self) -> Array:
        """Return the x of the middle of each column of places."""
        return self._spacing * np.arange(self._columns) + self._side / 2
