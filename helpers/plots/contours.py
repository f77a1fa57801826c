"""Contour lines, and a map that is made of them."""

from collections.abc import Sequence
from typing import Any

import contourpy
import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.plots.field import Field
from helpers.plots.style import COST_COLOURS, moving_line


def trace(x: Array, y: Array, heights: Array, levels: Sequence[float]) -> Array:
    """Return contour lines as a row of x and a row of y, with NaN between the pieces.

    Parameters
    ----------
    x, y : array
        The coordinates of the grid's columns and of its rows.
    heights : array of shape (len(y), len(x))
        The height at each point of the grid.
    levels : sequence of float
        The heights that get a line.
    """
    generator: Any = contourpy.contour_generator(x, y, heights, line_type="ChunkCombinedNan")
    gap = np.full((1, 2), np.nan)
    pieces = [gap]
    for level in levels:
        (chunks,) = generator.lines(level)
        (points,) = chunks  # the whole grid is a single chunk
        if points is not None:
            pieces += [points, gap]
    return np.vstack(pieces).T


def _tick_label(level: float) -> str:
    return f"{round(level, 4):zg}".replace("-", "−")


class ContourMap:
    """Heights as contour lines on a field of colour, in which pale is low.

    `grid()` returns the x and the y at which `set_heights` needs the heights.

    Parameters
    ----------
    axes : Axes
        Where to draw. Set its limits first.
    levels : sequence of float
        The heights that get a line, in rising order. They are evenly spaced on the colour bar.
    key : str
        The title of the colour bar.
    cells : int
        The number of the grid's cells along each axis.
    """

    def __init__(self, axes: Axes, levels: Sequence[float], key: str, cells: int = 80) -> None:
        self._axes = axes
        self._levels = levels
        self._shares = np.linspace(0, 1, len(levels))  # each level's place on the colour bar
        self._field = Field(axes, COST_COLOURS, cells)
        labels = [_tick_label(level) for level in levels]
        self._field.add_key(key, dict(zip(self._shares, labels, strict=True)))
        self._contours = moving_line(axes, color="#7F78A3", linewidth=0.6, zorder=1)
        self.grid = self._field.grid

    def set_heights(self, heights: Array) -> None:
        """Show the `heights`, which are indexed [y, x] and belong to the places of `grid()`."""
        self._heights = heights
        self._field.update_shares(np.interp(heights, self._levels, self._shares))
        self._contours.set_data(*self.trace(self._levels))

    def shows(self, point: Array) -> bool:
        """Return whether the first two coordinates of a `point` lie on the map."""
        return bool(self._axes.viewLim.contains(point[0], point[1]))

    def trace(self, levels: Sequence[float]) -> Array:
        """Return the contour lines of the map at these `levels`, as a row of x and a row of y."""
        x, y = self.grid()
        return trace(x, y, self._heights, levels)
