"""An arrow that moves."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.plots.style import moving_line

BARB_ANGLE = 0.45  # radians between the shaft and each of the two barbs
LONGEST_BARB = 0.5  # as a share of the shaft


class Arrow:
    """An arrow that is drawn as a single line, which is its attribute `line`.

    Parameters
    ----------
    axes : Axes
        Where to draw. Its x and y must have equal scales.
    head : float
        The length of the barbs, in the units of the axes. A short arrow gets shorter ones.
    **look
        Properties of the line, such as its color.
    """

    def __init__(self, axes: Axes, head: float, **look: Any) -> None:
        self._head = head
        look.setdefault("zorder", 3)
        self.line = moving_line(axes, solid_capstyle="round", **look)

    def update(self, start: Array, step: Array) -> None:
        """Draw the arrow from the point `start` to the point that is one `step` further."""
        # With points as complex numbers, a rotation is a product.
        tail = complex(*start)
        shaft = complex(*step)
        tip = tail + shaft
        barb = 0j
        if shaft != 0:
            barb = -shaft * min(LONGEST_BARB, self._head / abs(shaft))
        first_barb = tip + barb * np.exp(1j * BARB_ANGLE)
        second_barb = tip + barb * np.exp(-1j * BARB_ANGLE)
        corners = np.array([tail, tip, first_barb, tip, second_barb])
        self.line.set_data(corners.real, corners.imag)
