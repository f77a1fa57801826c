"""Two known densities in a plane, as contour lines."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.datasets.densities import Distribution
from helpers.language import _
from helpers.plots.contours import trace
from helpers.plots.plane import frame_features
from helpers.plots.scores import CLASS_LINES
from helpers.plots.style import moving_line

GRID_POINTS = 90  # along each axis
# For a Gaussian, the lines lie so many standard deviations from its mean.
DEVIATIONS = np.array([0.6, 1.2, 1.8])
SHARES_OF_PEAK = np.exp(-0.5 * DEVIATIONS**2)


class DensityLines:
    """Contour lines of the signal's density and of the background's, which are its two `lines`.

    Parameters
    ----------
    axes : Axes
        Where to draw. It gets the limits and the labels of the plane.
    known : Distribution
        The distribution to show first. It must have two features.
    """

    def __init__(self, axes: Axes, known: Distribution) -> None:
        frame_features(axes, known.sample(rows=2))  # any sample has the limits and the labels
        axes.set_box_aspect(1)
        self._grid = np.linspace(*axes.get_xlim(), GRID_POINTS)
        x1, x2 = np.meshgrid(self._grid, self._grid)
        self._places: Array = np.column_stack([x1.ravel(), x2.ravel()])
        names = (_("signal f"), _("background g"))
        self.lines = [
            moving_line(axes, linewidth=1.1, label=name, **look)
            for name, look in zip(names, CLASS_LINES, strict=True)
        ]
        self.update(known)

    def update(self, known: Distribution) -> None:
        """Show the two densities of the distribution `known`."""
        for line, density in zip(self.lines, (known.f, known.g), strict=True):
            heights = np.exp(density.log_density(self._places)).reshape(GRID_POINTS, GRID_POINTS)
            levels = list(heights.max() * SHARES_OF_PEAK)
            line.set_data(*trace(self._grid, self._grid, heights, levels))
