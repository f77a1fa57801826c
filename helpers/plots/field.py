"""A colour field that fills an axes, written straight into the picture."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, Normalize
from PIL import Image

from helpers.arrays import Array


def palette_of(colours: Colormap) -> Any:
    """Return 256 of the `colours`, each packed into 32 bits like a pixel of the picture."""
    rgba = colours(np.arange(256) / 255, bytes=True)
    return rgba.view(np.uint32).ravel()


class Field(Artist):
    """A field of colour like that of `imshow`, which is drawn in a fraction of the time.

    Whatever is darker than the field shows through it.

    Parameters
    ----------
    axes : Axes
        The axes to fill.
    colours : Colormap
        The colours for the values from 0 to 1.
    cells : int
        The number of cells along each axis of `grid()`.
    smooth : bool
        Whether the cells blend into each other, or keep sharp edges.
    """

    zorder = 0

    def __init__(self, axes: Axes, colours: Colormap, cells: int, smooth: bool = True) -> None:
        super().__init__()
        self._area = axes  # an Artist has an `_axes` of its own
        self._colours = colours
        self._cells = cells
        self._palette = palette_of(colours)
        self._levels = Image.new("L", (1, 1))  # for each cell, its index in the palette
        self._filter = Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
        self.set(animated=True, in_layout=False)
        axes.add_artist(self)

    def grid(self) -> tuple[Array, Array]:
        """Return the x and the y of the cells' centres."""
        centres = (np.arange(self._cells) + 0.5) / self._cells
        left, right = self._area.get_xlim()
        bottom, top = self._area.get_ylim()
        x = left + centres * (right - left)
        y = bottom + centres * (top - bottom)
        return x, y

    def update_shares(self, shares: Array) -> None:
        """Show the `shares`, indexed [y, x], from 0 for the first colour to 1 for the last."""
        top_row_first = shares[::-1]
        levels = (top_row_first * 255 + 0.5).clip(0, 255).astype(np.uint8)
        self._levels = Image.fromarray(levels)
        self.stale = True

    def add_key(self, title: str, ticks: dict[float, str]) -> None:
        """Add a colour bar with a `title`, and with `ticks` that label shares from 0 to 1."""
        strip = self._area.inset_axes((1.04, 0.0, 0.04, 0.88))
        scale = ScalarMappable(Normalize(0, 1), self._colours)
        bar = self._area.figure.colorbar(scale, cax=strip)
        bar.set_ticks(list(ticks), labels=list(ticks.values()))
        strip.tick_params(length=2, pad=1.5)
        strip.set_title(title, loc="left", pad=7)

    def draw(self, renderer: Any) -> None:
        """Write the field into the pixels of matplotlib's `renderer`."""
        left, bottom, right, top = np.rint(self._area.bbox.extents).astype(int)
        picture = np.asarray(renderer.buffer_rgba())
        # The picture's rows count from the top, and matplotlib's y from the bottom.
        region = picture[len(picture) - top : len(picture) - bottom, left:right]
        height, width, _channels = region.shape
        levels = self._levels.resize((width, height), self._filter)
        packed = self._palette.take(np.asarray(levels))
        colours = packed.view(np.uint8).reshape(region.shape)
        np.minimum(region, colours, out=region)
