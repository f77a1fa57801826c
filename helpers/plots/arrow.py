"""An arrow that moves."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.plots.style import moving_line


class Arrow:
    """Drawn as one line, for axes of equal scales. `head` is in the units of the axes."""

    def __init__(self, axes: Axes, head: float, **look: Any) -> None:
        self._head = head
        self.line = moving_line(axes, solid_capstyle="round", **{"zorder": 3, **look})

    def update(self, start: Array, step: Array) -> None:
        # As complex numbers, turning the shaft into the two barbs is a product.
        tail, shaft = complex(*start), complex(*step)
        barb = -shaft * min(0.5, self._head / abs(shaft)) if shaft else 0
        tip = tail + shaft
        corners = np.array(
            [tail, tip, tip + barb * np.exp(0.45j), tip, tip + barb * np.exp(-0.45j)]
        )
        self.line.set_data(corners.real, corners.imag)
