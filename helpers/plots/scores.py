"""How a score is distributed in each class, and what a cut on it gets wrong."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.style import BACKGROUND, SIGNAL, moving_line

# The signal's look, and then the background's.
CLASS_LINES: tuple[dict[str, Any], ...] = (
    {"color": SIGNAL},
    {"color": BACKGROUND, "linestyle": (0, (4, 1.5))},
)


def histogram_outline(values: Array, edges: Array) -> tuple[Array, Array]:
    """Return the x and the y of the steps of a histogram whose area is 1.

    Parameters
    ----------
    values : array
        The values to count. Those beyond the edges count in the first or the last bin.
    edges : array
        The edges of the bins, in rising order.
    """
    within_edges = values.clip(edges[0], edges[-1])
    heights, _edges = np.histogram(within_edges, edges, density=True)
    x = edges.repeat(2)
    y = np.concatenate([[0], heights.repeat(2), [0]])
    return x, y


def moving_area(axes: Axes, colour: str, **look: Any) -> Polygon:
    """Return an empty area that is redrawn in every frame. Give it corners with `set_xy`.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    colour : str
        The colour that fills the area.
    **look
        Further properties of the polygon, such as its alpha.
    """
    area = Polygon([(0, 0)], facecolor=colour, edgecolor="none", animated=True, **look)
    axes.add_artist(area)
    area.set_in_layout(False)
    return area


def area_under(x: Array, y: Array) -> Array:
    """Return the corners of the area between height 0 and the curve through `x` and `y`."""
    corners_x = np.concatenate([x[:1], x, x[-1:]])
    corners_y = np.concatenate([[0], y, [0]])
    return np.column_stack([corners_x, corners_y])


class ClassHistograms:
    """A shaded histogram for the signal and one for the background, outlined by its two `lines`.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    names : (str, str)
        What the signal and the background are called in a legend.
    """

    def __init__(self, axes: Axes, names: tuple[str, str]) -> None:
        self._areas = [moving_area(axes, look["color"], alpha=0.18) for look in CLASS_LINES]
        self.lines = [
            moving_line(axes, linewidth=1.5, label=name, **look)
            for name, look in zip(names, CLASS_LINES, strict=True)
        ]

    def update(self, values: Array, t: Array, edges: Array, to_height: float | None = None) -> None:
        """Show how some values are distributed in each class.

        Parameters
        ----------
        values : array of shape (rows,)
            The score or the feature to count.
        t : array of shape (rows,)
            The targets.
        edges : array
            The edges of the bins, in rising order.
        to_height : float, optional
            Both histograms are stretched alike until the taller reaches this height. By default,
            each has the area 1.
        """
        outlines = [
            histogram_outline(values[t > 0], edges),
            histogram_outline(values[t < 0], edges),
        ]
        if to_height:
            stretch = to_height / max(y.max() for _x, y in outlines)
            outlines = [(x, stretch * y) for x, y in outlines]
        self.show(outlines)

    def show(self, outlines: list[tuple[Array, Array]]) -> None:
        """Show two ready-made `outlines`, each an (x, y): the signal's, then the background's."""
        for line, area, (x, y) in zip(self.lines, self._areas, outlines, strict=True):
            line.set_data(x, y)
            area.set_xy(area_under(x, y))


class CutDensities:
    """A score's two densities, with the lost signal shaded as β and the kept background as α.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    names : (str, str)
        What the signal and the background are called in a legend.
    """

    def __init__(self, axes: Axes, names: tuple[str, str]) -> None:
        self._lines = [
            moving_line(axes, label=name, **look)
            for name, look in zip(names, CLASS_LINES, strict=True)
        ]
        self._lost = moving_area(axes, SIGNAL, alpha=0.4, label=_("β: lost"))
        self._kept = moving_area(axes, BACKGROUND, alpha=0.35, label=_("α: let through"))
        self._cuts = moving_line(axes, linewidth=1.3, transform=axes.get_xaxis_transform())

    def update(self, z: Array, f: Array, g: Array, low: float, high: float) -> None:
        """Show the densities and the cuts.

        Parameters
        ----------
        z : array
            The scores at which the densities are given, in rising order.
        f, g : array
            The density of the signal and that of the background.
        low, high : float
            The two cuts. The scores between them are kept.
        """
        for line, density in zip(self._lines, (f, g), strict=True):
            line.set_data(z, density)
        self._cuts.set_data([low, low, np.nan, high, high], [0, 1, np.nan, 0, 1])
        self._shade_errors(z, f, g, low, high)

    def _shade_errors(self, z: Array, f: Array, g: Array, low: float, high: float) -> None:
        low, high = np.clip([low, high], z[0], z[-1])
        is_kept = (z >= low) & (z < high)
        # Each cut gets two points, one kept and one not, so that the shading has an upright edge.
        cuts = np.array([low, low, high, high])
        positions = np.searchsorted(z, cuts)
        is_kept = np.insert(is_kept, positions, [False, True, True, False])
        f = np.insert(f, positions, np.interp(cuts, z, f))
        g = np.insert(g, positions, np.interp(cuts, z, g))
        z = np.insert(z, positions, cuts)
        self._lost.set_xy(area_under(z, np.where(is_kept, 0, f)))
        self._kept.set_xy(area_under(z, np.where(is_kept, g, 0)))


class Tally:
    """1,000 events as marks on the `axes`: those that a cut keeps above, and the others below."""

    EVENTS = 1000
    COLUMNS = 36
    GAP = 3  # rows from the last kept events to the first rejected ones

    def __init__(self, axes: Axes) -> None:
        axes.set(xlim=(-1, self.COLUMNS), ylim=(self.EVENTS / self.COLUMNS + self.GAP + 1, -1))
        axes.set_title(_("1,000 events: kept, and rejected (pale)"))
        axes.set_axis_off()
        self._marks: list[Line2D] = []  # in the order of the counts
        for opacity in (1, 0.35):
            look = {"linestyle": "", "markeredgewidth": 0, "alpha": opacity}
            signal = moving_line(axes, marker="^", markersize=5.2, color=SIGNAL, **look)
            background = moving_line(axes, marker="o", markersize=4.2, color=BACKGROUND, **look)
            self._marks += [signal, background]

    def update(self, counts: list[int]) -> None:
        """Show the events.

        Parameters
        ----------
        counts : list of four int
            The signal kept, the background kept, the signal rejected and the background rejected.
        """
        signal_kept, background_kept, signal_rejected, _background_rejected = counts
        kept_rows = math.ceil((signal_kept + background_kept) / self.COLUMNS)
        first_rejected = (kept_rows + self.GAP - 1) * self.COLUMNS
        starts = (0, signal_kept, first_rejected, first_rejected + signal_rejected)
        for marks, start, count in zip(self._marks, starts, counts, strict=True):
            rows, columns = np.divmod(start + np.arange(count), self.COLUMNS)
            marks.set_data(columns, rows)
