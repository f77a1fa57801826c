"""A curve with a point on it and the tangent there."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import GREEN, moving_line, moving_marks

TANGENT_REACH = 0.28  # to either side of the point, as a share of the axes' size


class TangentCurve:
    """A cost curve in the given `axes`, with a point on it and the tangent at that point."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._curve = moving_line(axes, label=_("cost"))
        self._tangent = moving_line(axes, color=GREEN, linewidth=2.2, label=_("tangent"))
        self._point = moving_marks(axes, clip_on=False)

    def update(self, xs: Array, ys: Array, x: float, y: float, slope: float) -> None:
        """Show a new curve, point and tangent.

        Parameters
        ----------
        xs, ys : arrays
            The points of the curve.
        x, y : float
            The point that the tangent goes through.
        slope : float
            The slope of the tangent.
        """
        self._curve.set_data(xs, ys)
        self._point.set_data([x], [y])
        # The tangent keeps its length on the screen, however steep it is.
        width = np.ptp(self._axes.get_xlim())
        height = np.ptp(self._axes.get_ylim())
        reach = TANGENT_REACH / np.hypot(1 / width, slope / height)
        offsets = np.array([-reach, reach])
        self._tangent.set_data(x + offsets, y + slope * offsets)
