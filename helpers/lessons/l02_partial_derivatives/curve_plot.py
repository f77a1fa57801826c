"""A curve with a point on it and the tangent there."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import GREEN, moving_line, moving_marks


class TangentCurve:
    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self.curve = moving_line(axes, label=_("cost"))
        self.tangent = moving_line(axes, color=GREEN, linewidth=2.2, label=_("tangent"))
        self._point = moving_marks(axes, clip_on=False)

    def update(self, xs: Array, ys: Array, x: float, y: float, slope: float) -> None:
        self.curve.set_data(xs, ys)
        self._point.set_data([x], [y])
        # The tangent keeps its length on the screen, however steep it is.
        width, height = np.ptp(self._axes.get_xlim()), np.ptp(self._axes.get_ylim())
        reach = 0.28 / np.hypot(1 / width, slope / height) * np.array([-1, 1])
        self.tangent.set_data(x + reach, y + slope * reach)
