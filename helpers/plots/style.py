"""The course's colours, and its figures, lines, legends and axes.

Importing this module makes the style matplotlib's default.
"""

from typing import Any

import matplotlib as mpl
import numpy as np
from cycler import cycler
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D

from helpers.arrays import Array

PIXELS_PER_INCH = 100
# The margins that `fix_margins` leaves, in CSS pixels.
RIGHT_MARGIN = 22
TOP_MARGIN = 50
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

# Hues from Okabe and Ito's colour-blind-safe set. Red and blue belong to the two classes alone.
SIGNAL = "#D55E00"
BACKGROUND = "#0072B2"
GREEN = "#009E73"
PURPLE = "#A8508A"
AMBER = "#C98A00"
INK = "#1A1A1A"
GREY = "#8A8A8A"

CLASS_LOOKS: dict[int, dict[str, Any]] = {
    +1: {"color": SIGNAL, "marker": "^", "markersize": 7.5},
    -1: {"color": BACKGROUND, "marker": "o", "markersize": 6.5},
}
# For three curves that are compared: the dashes tell them apart where the colours do not.
REFERENCE_LOOKS: tuple[dict[str, Any], ...] = (
    {"color": AMBER, "linestyle": (0, (1, 1.2))},
    {"color": GREEN, "linestyle": "-"},
    {"color": PURPLE, "linestyle": (0, (4, 1.5))},
)
ACTIVATION_COLOURS = LinearSegmentedColormap.from_list("a", ["#9CC9E8", "white", "#F5BC92"])
COST_COLOURS = LinearSegmentedColormap.from_list("cost", ["#FFFEF2", "#DDD9E6", "#A39BC4"])

mpl.rcParams.update(
    {
        "font.size": 9,
        "axes.titlesize": 9.5,
        "axes.edgecolor": "#666666",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.prop_cycle": cycler(color=[INK, GREEN, PURPLE, AMBER]),
        "xtick.labelsize": 8.5,
        "ytick.labelsize": 8.5,
        "legend.fontsize": 8.5,
        "legend.frameon": False,
        "lines.linewidth": 1.8,
    }
)


def new_figure(width: int, height: int) -> Figure:
    """Return an empty figure of this `width` and `height` in CSS pixels.

    The figure is unknown to pyplot, so it is freed once nothing refers to it.
    """
    inches = (width / PIXELS_PER_INCH, height / PIXELS_PER_INCH)
    layout = ConstrainedLayoutEngine(w_pad=0.09, h_pad=0.06)
    return Figure(inches, dpi=PIXELS_PER_INCH, facecolor="white", layout=layout)


def _figure_of(axes: Axes) -> Figure:
    figure = axes.get_figure(root=True)
    assert figure
    return figure


def as_board(axes: Axes) -> Axes:
    """Return the `axes`, made bare and as large as their figure, with a CSS pixel as their unit."""
    figure = _figure_of(axes)
    width, height = figure.get_size_inches() * PIXELS_PER_INCH
    figure.set_layout_engine("none")
    axes.set(position=(0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
    axes.set_axis_off()
    return axes


def fix_margins(axes: Axes, left: int, bottom: int) -> Axes:
    """Return the axes with fixed margins, so that they stay in place when their labels change.

    Parameters
    ----------
    axes : Axes
        The only axes of its figure.
    left, bottom : int
        The margins on these two sides, in CSS pixels.
    """
    figure = _figure_of(axes)
    width, height = figure.get_size_inches() * PIXELS_PER_INCH
    figure.set_layout_engine("none")
    share_of_width = 1 - (left + RIGHT_MARGIN) / width
    share_of_height = 1 - (bottom + TOP_MARGIN) / height
    axes.set_position((left / width, bottom / height, share_of_width, share_of_height))
    return axes


def moving_ticks(axes: Axes) -> None:
    """Redraw the ticks of the `axes` in every frame, so that new limits need no new background."""
    axes.locator_params(nbins=5)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_animated(True)


def moving_line(axes: Axes, **look: Any) -> Line2D:
    """Return an empty line on the `axes` that is redrawn in every frame. Fill it with `set_data`.

    The keywords in `look` are properties of the line, such as its color.
    """
    look.setdefault("color", INK)
    return axes.add_line(Line2D([], [], animated=True, **look))


def moving_marks(axes: Axes, marker: str = "o", **look: Any) -> Line2D:
    """Return an empty set of marks that is redrawn in every frame. Fill it with `set_data`.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    marker : str
        matplotlib's code for the marks' shape.
    **look
        Further properties of a `Line2D`, such as its color.
    """
    defaults = {"markeredgecolor": "white", "markeredgewidth": 0.7, "markersize": 8, "zorder": 4}
    return moving_line(axes, linestyle="", marker=marker, **(defaults | look))


def with_gaps(x: Array, ys: Array) -> tuple[Array, Array]:
    """Return the x and the y of several curves as one line with gaps, which draws far faster.

    Parameters
    ----------
    x : array of shape (points,) or (curves, points)
        The x that all curves share, or that of each.
    ys : array of shape (curves, points)
        The y of each curve.
    """
    xs, ys = np.broadcast_arrays(x, ys)
    gap = np.full((len(ys), 1), np.nan)
    return np.hstack([xs, gap]).ravel(), np.hstack([ys, gap]).ravel()


def legend_above(
    axes: Axes, columns: int, handles: list[Artist] | None = None, title: str | None = None
) -> None:
    """Put a legend above the axes, where it hides nothing and need not be redrawn.

    Parameters
    ----------
    axes : Axes
        The axes that the legend explains.
    columns : int
        The number of its columns.
    handles : list of Artist, optional
        The artists to list. The default is all that have a label.
    title : str, optional
        A line above the entries.
    """
    legend = axes.legend(
        handles=handles,
        title=title,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        ncols=columns,
        borderaxespad=0.1,
        columnspacing=1.0,
        handlelength=1.6,
        labelspacing=0.6,
        handletextpad=0.4,
    )
    for handle in legend.legend_handles:
        if handle is not None:  # it has copied these from the artist that it stands for
            handle.set(animated=False, visible=True)
    for text in legend.get_texts():
        text.set_parse_math(False)


def plain_log_ticks(axes: Axes, which: str, powers: range) -> None:
    """Label a logarithmic axis 0.01, 0.1, 1, or 10⁻⁹ if it goes that low, without slow mathtext.

    Parameters
    ----------
    axes : Axes
        The axes, whose limits stay as they are.
    which : "x" or "y"
        The axis to label.
    powers : range
        The powers of ten that get a tick.
    """
    axis = axes.xaxis if which == "x" else axes.yaxis
    if min(powers) >= -4:
        labels = [f"{10.0**power:g}" for power in powers]
    else:
        labels = [power_of_ten(power) for power in powers]
    limits = tuple(axis.get_view_interval())
    axis.set_ticks(10.0 ** np.array(powers), labels)
    axis.set_ticks([], minor=True)
    axes.set(**{f"{which}lim": limits})  # a tick outside the limits has widened them


def log_axis(axes: Axes, which: str, low: float, high: float, label: str, every: int = 1) -> None:
    """Make an axis logarithmic, with ticks at powers of ten.

    Parameters
    ----------
    axes : Axes
        The axes to change.
    which : "x" or "y"
        The axis to change.
    low, high : float
        Its limits.
    label : str
        Its label.
    every : int
        The number of powers from one tick to the next, counted down from the highest.
    """
    axes.set(**{f"{which}scale": "log", f"{which}lim": (low, high), f"{which}label": label})
    highest_power = int(np.floor(np.log10(high)))
    lowest_power = int(np.ceil(np.log10(low)))
    falling = range(highest_power, lowest_power - 1, -every)
    plain_log_ticks(axes, which, falling[::-1])


def power_of_ten(power: int) -> str:
    """Return ten to this `power` as plain text, such as 10⁻⁹. For the power 0, it is 1."""
    if power == 0:
        return "1"
    return "10" + str(power).translate(SUPERSCRIPTS)
