"""The final cost against the learning rate, with a mark at the chosen rate."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import GREY, moving_line, moving_marks, plain_log_ticks


def log_cost_axis(axes: Axes, lowest_power: int, label: str) -> None:
    """A logarithmic axis up to the largest possible mean cost, which is 2."""
    axes.set(yscale="log", ylim=(0.7 * 10.0**lowest_power, 2.5), ylabel=label)
    plain_log_ticks(axes, "y", range(lowest_power, 1))


class RateSweep:
    def __init__(self, axes: Axes, rates: Array, tick_every: int = 1) -> None:
        self._axes, self._rates = axes, rates
        axes.set(xscale="log", xlim=(rates[0] / 1.3, rates[-1] * 1.3), xlabel=_("learning rate η"))
        lowest, highest = np.rint(np.log10(rates[[0, -1]])).astype(int)
        plain_log_ticks(axes, "x", range(lowest, highest + 1, tick_every))
        self._cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
        self._cursor.set_transform(axes.get_xaxis_transform())
        self._mark = moving_marks(axes, "D", markersize=7.5)

    def add_curve(self, **look: Any) -> Line2D:
        """Fill it with `set_ydata`: a cost for each rate."""
        curve = moving_line(self._axes, **look)
        curve.set_data(self._rates, np.full(len(self._rates), np.nan))
        return curve

    def update(self, eta: float, cost: float) -> None:
        self._cursor.set_data([eta, eta], [0, 1])
        self._mark.set_data([eta], [cost])
