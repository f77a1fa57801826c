"""A cost landscape in three dimensions."""

from typing import Any

import numpy as np
from matplotlib.colors import LightSource
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from helpers.arrays import Array
from helpers.plots.style import COST_COLOURS


class Surface:
    """Made on 3-D axes whose limits are set. New heights do not redraw the axes; turning does."""

    def __init__(self, axes: Any, x: Array, y: Array) -> None:
        self._axes, self._grid = axes, np.meshgrid(x, y)
        self._tiles = Poly3DCollection(self._corners(0 * self._grid[0]), edgecolor="#6B6490")
        self._tiles.set(animated=True, in_layout=False, clip_on=False, linewidth=0.25)
        axes.add_collection(self._tiles, autolim=False)

    def look_from(self, azimuth: float, elevation: float) -> None:
        if (self._axes.azim, self._axes.elev) != (azimuth, elevation):
            self._axes.view_init(elevation, azimuth)
            self._axes.stale = True

    def update(self, heights: Array) -> None:
        """`heights[y, x]`; low is light, as on the maps."""
        corners = self._corners(heights)
        shares = corners[..., 2].mean(axis=1) / self._axes.get_zlim()[1]
        # Shading by the tilt of each tile is what lets the eye see the shape.
        across, along = corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]
        normals = np.cross(across * [1, 1, 0.08], along * [1, 1, 0.08])
        light = normals @ LightSource(300, 55).direction / np.linalg.norm(normals, axis=1)
        colours = COST_COLOURS(shares)
        colours[:, :3] *= (0.84 + 0.16 * light)[:, np.newaxis]
        self._tiles.set_verts(corners)
        self._tiles.set_facecolor(colours)
        # The axes project their collections only when they are drawn themselves.
        self._axes.M = self._axes.get_proj()
        self._tiles.do_3d_projection()

    def _corners(self, heights: Array) -> Array:
        points = np.dstack([*self._grid, heights])
        corners = [points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]]
        return np.stack(corners, axis=2).reshape(-1, 4, 3)
