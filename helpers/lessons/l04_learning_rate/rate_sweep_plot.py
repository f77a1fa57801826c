"""The final cost against the learning rate, with a mark at the chosen rate."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import GREY, moving_line, moving_marks, plain_log_ticks


def log_cost_axis(axes: Axes, lowest_power: int, label: str) -> None:
    """Make the vertical axis logarithmic, up to the largest possible mean cost, which is 2.

    Parameters
    ----------
    axes : Axes
        The axes to change.
    lowest_power : int
        The power of ten of the lowest tick.
    label : str
        The axis's label.
    """
    axes.set(yscale="log", ylim=(0.7 * 10.0**lowest_power, 2.5), ylabel=label)
    plain_log_ticks(axes, "y", range(lowest_power, 1))


class RateSweep:
    """A logarithmic axis of learning rates, with a vertical line and a mark at the chosen one.

    Parameters
    ----------
    axes : Axes
        Gets the axis, the line and the mark.
    rates : array
        The learning rates, in rising order.
    tick_every : int
        The number of powers of ten from one tick to the next.
    """

    def __init__(self, axes: Axes, rates: Array, tick_every: int = 1) -> None:
        self._axes = axes
        self._rates = rates
        axes.set(xscale="log", xlim=(rates[0] / 1.3, rates[-1] * 1.3), xlabel=_("learning rate η"))
        lowest_power = round(np.log10(rates[0]))
        highest_power = round(np.log10(rates[-1]))
        plain_log_ticks(axes, "x", range(lowest_power, highest_power + 1, tick_every))
        self._cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
        self._cursor.set_transform(axes.get_xaxis_transform())  # its height runs from 0 to 1
        self._mark = moving_marks(axes, "D", markersize=7.5)

    def add_curve(self, **look: Any) -> Line2D:
        """Return an empty curve with this `look`. Give its `set_ydata` a cost for each rate."""
        curve = moving_line(self._axes, **look)
        curve.set_data(self._rates, np.full(len(self._rates), np.nan))
        return curve

    def update(self, eta: float, cost: float) -> None:
        """Move the line to the rate `eta`, and the mark to that rate's `cost`."""
        self._cursor.set_data([eta, eta], [0, 1])
        self._mark.set_data([eta], [cost])
