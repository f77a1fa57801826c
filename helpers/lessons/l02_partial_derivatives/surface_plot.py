"""A cost landscape in three dimensions."""

from typing import Any

import numpy as np
from matplotlib.colors import LightSource
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from helpers.arrays import Array
from helpers.plots.style import COST_COLOURS

LIGHT_DIRECTION = LightSource(azdeg=300, altdeg=55).direction
SHADING_SCALE = (1, 1, 0.08)  # shrinks the heights to about the size that they have on the screen


class Surface:
    """A shaded surface of four-cornered tiles. Turning it redraws the axes; new heights do not.

    Parameters
    ----------
    axes : Axes3D
        Gets the surface. Its limits must already be set.
    x, y : arrays
        The positions of the grid's lines along the two horizontal axes.
    """

    def __init__(self, axes: Any, x: Array, y: Array) -> None:
        self._axes = axes
        self._grid = np.meshgrid(x, y)
        flat = np.zeros((len(y), len(x)))
        self._tiles = Poly3DCollection(self._corners(flat), edgecolor="#6B6490")
        self._tiles.set(animated=True, in_layout=False, clip_on=False, linewidth=0.25)
        axes.add_collection(self._tiles, autolim=False)

    def look_from(self, azimuth: float, elevation: float) -> None:
        """Turn the view to this `azimuth` and tilt it to this `elevation`, both in degrees."""
        if (self._axes.azim, self._axes.elev) != (azimuth, elevation):
            self._axes.view_init(elevation, azimuth)
            self._axes.stale = True

    def update(self, heights: Array) -> None:
        """Show new `heights`, which are indexed [y, x]. Low is pale, as on the cost maps."""
        corners = self._corners(heights)
        self._tiles.set_verts(corners)
        self._tiles.set_facecolor(self._colours(corners))
        # The axes project their collections only when they are drawn themselves.
        self._axes.M = self._axes.get_proj()
        self._tiles.do_3d_projection()

    def _corners(self, heights: Array) -> Array:
        """Return the corners of all tiles, indexed [tile, corner, coordinate]."""
        points = np.dstack([*self._grid, heights])
        corners = [points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]]
        return np.stack(corners, axis=2).reshape(-1, 4, 3)

    def _colours(self, corners: Array) -> Array:
        """Return each tile's red, green, blue and opacity."""
        _x, _y, corner_heights = np.moveaxis(corners, -1, 0)
        _bottom, top = self._axes.get_zlim()
        colours: Array = COST_COLOURS(corner_heights.mean(axis=1) / top)
        colours[:, :3] *= _brightness(corners)[:, np.newaxis]  # all but the opacity
        return colours


def _brightness(corners: Array) -> Array:
    """Return how brightly each tile is lit. This shading lets the eye see the shape."""
    diagonal = corners[:, 2] - corners[:, 0]
    other_diagonal = corners[:, 3] - corners[:, 1]
    normals = np.cross(diagonal * SHADING_SCALE, other_diagonal * SHADING_SCALE)
    cosines: Array = normals @ LIGHT_DIRECTION / np.linalg.norm(normals, axis=1)
    return 0.84 + 0.16 * cosines
