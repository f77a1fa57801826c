"""The graph of the tanh, on which figures of lessons 1 and 2 build."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from helpers.language import _
from helpers.plots.style import GREY

NET_INPUTS = np.linspace(-4, 4, 200)


def tanh_axes(figure: Figure) -> Axes:
    """Add axes with the curve a = tanh z to the `figure`, and return them."""
    axes = figure.add_subplot(xlim=(-4, 4), ylim=(-1.15, 1.15), xlabel=_("net input z"))
    axes.set_yticks([-1, -0.5, 0, 0.5, 1])
    axes.axhline(0, color=GREY, linewidth=0.7)
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.plot(NET_INPUTS, np.tanh(NET_INPUTS), label="a = tanh z")
    return axes
