"""The plane of two features: the examples, and what a neuron makes of them."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.field import Field
from helpers.plots.style import (
    ACTIVATION_COLOURS,
    CLASS_LOOKS,
    INK,
    legend_above,
    moving_line,
    moving_marks,
)

TINY_SIZE = 0.43  # marks up to this size get no white edge, which would hide them


def frame_features(axes: Axes, data: Dataset) -> None:
    """Give the `axes` the labels and the limits of the two features of `data`."""
    for axis, label in zip((axes.xaxis, axes.yaxis), data.feature_labels, strict=True):
        axis.set_label_text(label, parse_math=False)
    low, high = data.extent
    margin = 0.05 * (high - low)
    left, bottom = low - margin
    right, top = high + margin
    axes.set(xlim=(left, right), ylim=(bottom, top))
    axes.locator_params(nbins=5, integer=True)


def ring_marks(axes: Axes, size: float, label: str) -> Line2D:
    """Return an empty set of rings that fit around examples. Fill it with `set_data`.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    size : float
        The size of the `Points` that the rings go around.
    label : str
        What the rings are called in a legend.
    """
    rings = moving_marks(axes, markersize=13 * size, label=label)
    rings.set(markerfacecolor="none", markeredgecolor=INK, markeredgewidth=1.1)
    return rings


class Points:
    """The examples of both classes, each class with its own colour and shape.

    `marks` holds the artist of each class, under its target +1 or -1.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    size : float
        The size of the marks, as a multiple of the usual one.
    """

    def __init__(self, axes: Axes, size: float = 1.0) -> None:
        self.marks = {target: moving_marks(axes, **look) for target, look in CLASS_LOOKS.items()}
        self.resize(size)

    def resize(self, size: float) -> None:
        """Set the `size` of the marks, as a multiple of the usual one."""
        edge_width = 0.7 if size > TINY_SIZE else 0.0
        for target, look in CLASS_LOOKS.items():
            self.marks[target].set_markersize(size * look["markersize"])
            self.marks[target].set_markeredgewidth(edge_width)

    def name_classes(self, data: Dataset) -> list[Artist]:
        """Label the marks with the class names of `data`, and return them for a legend."""
        self.marks[+1].set_label(data.signal)
        self.marks[-1].set_label(data.background)
        return list(self.marks.values())

    def update(self, X: Array, t: Array) -> None:
        """Show the examples that have the two features `X` and the targets `t`."""
        for target, marks in self.marks.items():
            marks.set_data(*X[t == target].T)


class Plane:
    """A neuron's activation as colour, its boundary z = 0, the examples, and rings on its mistakes.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    data : Dataset
        A data set of two features, which gives the limits, the labels and the class names.
    size : float
        The size of the examples' marks, as a multiple of the usual one.
    columns : int
        The number of columns of the legend.
    key : bool
        Whether to add a colour bar for the activation.
    """

    def __init__(
        self, axes: Axes, data: Dataset, size: float = 1.0, columns: int = 2, key: bool = True
    ) -> None:
        self.axes = axes
        self._legend_columns = columns
        self._field = Field(axes, ACTIVATION_COLOURS, cells=96)
        if key:
            self._field.add_key("a", {0: "−1", 0.5: "0", 1: "+1"})
        self._boundary = moving_line(axes, label=_("boundary"))
        self._points = Points(axes, size)
        self._rings = ring_marks(axes, size, _("mistake"))
        axes.set_box_aspect(1)
        self.frame(data)

    def frame(self, data: Dataset, title: str | None = None) -> None:
        """Take the limits, the labels and the legend from `data`. The legend gets the `title`."""
        frame_features(self.axes, data)
        handles = [*self._points.name_classes(data), self._boundary, self._rings]
        legend_above(self.axes, self._legend_columns, handles, title)

    def update(self, weights: Array, X: Array, t: Array) -> None:
        """Show a neuron and some examples.

        Parameters
        ----------
        weights : array of shape (3,)
            The neuron's w₁, w₂ and b.
        X : array of shape (rows, 2)
            The features.
        t : array of shape (rows,)
            The targets.
        """
        w1, w2, b = weights
        x1, x2 = self._field.grid()
        z = w1 * x1 + w2 * x2[:, np.newaxis] + b
        self._field.update_shares((np.tanh(z) + 1) / 2)
        self._boundary.set_data(*self.boundary(weights))
        self._points.update(X, t)
        mistakes = neuron.mistakes(weights, neuron.with_ones(X), t)
        self._rings.set_data(*X[mistakes].T)

    def boundary(self, weights: Array) -> Array:
        """Return where z = 0 crosses the edges of the axes, as a row of x₁ and a row of x₂.

        The `weights` are the neuron's w₁, w₂ and b.
        """
        left, right = self.axes.get_xlim()
        bottom, top = self.axes.get_ylim()
        corners = np.array([[left, bottom], [right, bottom], [right, top], [left, top]])
        w = weights[:2]
        b = weights[2]
        z = corners @ w + b
        crossings = []
        for end in range(len(corners)):
            start = end - 1  # the first edge starts at the last corner
            if (z[start] > 0) != (z[end] > 0):
                share = z[start] / (z[start] - z[end])
                crossings.append(corners[start] + share * (corners[end] - corners[start]))
        return np.reshape(crossings, (-1, 2)).T
