"""The plane of two features, and what a network makes of it."""

from collections.abc import Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.networks.network import with_ones
from helpers.plots.contours import trace
from helpers.plots.field import Field
from helpers.plots.plane import Points, frame_features
from helpers.plots.style import ACTIVATION_COLOURS, legend_above, moving_line


class Regions:
    """Any model's activation as colour, its boundary z = 0, and the examples.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    data : Dataset
        The examples to show first. They must have two features.
    size : float
        The size of the examples' marks, as a multiple of the usual one.
    cells : int
        The number of the grid's cells along each axis.

    Attributes
    ----------
    places : array of shape (cells * cells, 2)
        The centres of the cells, at which `update` needs the net input.
    inputs : array of shape (cells * cells, 3)
        The places with a column of ones, ready for a network.
    points : Points
        The examples' marks.
    """

    def __init__(self, axes: Axes, data: Dataset, size: float = 0.65, cells: int = 64) -> None:
        self.axes = axes
        self._cells = cells
        self._field = Field(axes, ACTIVATION_COLOURS, cells)
        self._boundary = moving_line(axes, linewidth=1.4, zorder=5)
        self.points = Points(axes, size)
        self.points.update(data.X, data.t)
        self._handles: list[Artist] = self.points.name_classes(data)
        frame_features(axes, data)
        axes.set_box_aspect(1)
        x1, x2 = np.meshgrid(*self._field.grid())
        self.places = np.column_stack([x1.ravel(), x2.ravel()])
        self.inputs = with_ones(self.places)

    def add_validation_points(self) -> Points:
        """Add and return small hollow marks for the validation rows, with a legend entry."""
        points = Points(self.axes, size=0.5)
        for marks in points.marks.values():
            marks.set(markerfacecolor="white", markeredgecolor=marks.get_color(), zorder=3)
        points.marks[-1].set_label(_("validation"))
        self._handles.append(points.marks[-1])
        return points

    def add_to_legend(self, *artists: Artist) -> None:
        """Give the `artists` an entry in the legend. Call this before `add_legend`."""
        self._handles += artists

    def add_legend(self, title: str | None = None, columns: int = 3) -> None:
        """Put the legend above the axes, under a `title` and in so many `columns`."""
        legend_above(self.axes, columns, self._handles, title)

    def update(self, z: Array, a: Array | None = None) -> None:
        """Show what a model makes of the plane.

        Parameters
        ----------
        z : array
            The net input at each of the `places`. The boundary lies where it is 0.
        a : array, optional
            The activation at each of the `places`, from -1 to 1. The default is tanh z.
        """
        # A net that has diverged gives infinities, which have no contour.
        z = np.nan_to_num(z, posinf=1e30, neginf=-1e30).reshape(self._cells, -1)
        a = np.tanh(z) if a is None else np.nan_to_num(a).reshape(z.shape)
        self._field.update_shares((a + 1) / 2)
        self._boundary.set_data(*self.trace(z, [0]))

    def trace(self, z: Array, levels: Sequence[float]) -> Array:
        """Return contour lines, as a row of x₁ and a row of x₂.

        Parameters
        ----------
        z : array
            A value for each of the `places`.
        levels : sequence of float
            The values that get a line.
        """
        x1, x2 = self._field.grid()
        return trace(x1, x2, z.reshape(self._cells, -1), levels)
