"""The picture of an SVM in the plane: its boundary, its margin and its support vectors."""

from matplotlib.axes import Axes

from helpers.arrays import Array, Mask
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.plots.plane import ring_marks
from helpers.plots.regions import Regions
from helpers.plots.style import moving_line


class MarginPlane(Regions):
    """`Regions` with the edges z = ±1 of the margin, and a ring around each support vector.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    data : Dataset
        Gives the limits of the axes, and the names of the features and the classes.
    size : float
        Scales the marks of the points.
    """

    def __init__(self, axes: Axes, data: Dataset, size: float) -> None:
        super().__init__(axes, data, size)
        self._margin_edges = moving_line(axes, linewidth=0.9, linestyle="--", label="z = ±1")
        self._support_rings = ring_marks(axes, size, _("support vector"))
        self.add_to_legend(self._margin_edges, self._support_rings)
        self.add_legend(columns=2)

    def show(self, z: Array, data: Dataset, is_support: Mask) -> None:
        """Redraw the picture.

        Parameters
        ----------
        z : array
            The SVM's score at each of the `places`.
        data : Dataset
            The training rows.
        is_support : array of bool
            Which of them are support vectors.
        """
        self.update(z)
        self.points.update(data.X, data.t)
        self._margin_edges.set_data(*self.trace(z, levels=[-1, 1]))
        self._support_rings.set_data(*data.X[is_support].T)
