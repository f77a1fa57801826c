"""A network's weights as lines: green for positive, purple for negative, thick for large."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.plots.style import GREEN, PURPLE, moving_line, with_gaps

LINE_WIDTHS = (0.3, 0.6, 1.0, 1.7, 2.6)
THRESHOLDS = (0.3, 0.7, 1.5, 3)  # at these sizes of weight, the next line width begins
MAX_LINES = 70  # between two layers: more would be a blur


class Links:
    """The weights of a network, as lines between its neurons.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    most : int
        The largest number of lines between two layers. The largest weights get them.
    faintest : float
        The size of weight below which there is no line.
    """

    def __init__(self, axes: Axes, most: int = MAX_LINES, faintest: float = 0.02) -> None:
        self._most = most
        self._thresholds = (faintest, *THRESHOLDS)
        # For speed, all weights of one grade share a line. A grade is ±1 for the thinnest
        # lines, ±2 for the next, and so on, with the sign of the weight.
        self._lines: dict[int, Line2D] = {}
        for grade, width in enumerate(LINE_WIDTHS, start=1):
            self._lines[+grade] = moving_line(axes, color=GREEN, linewidth=width, alpha=0.75)
            self._lines[-grade] = moving_line(axes, color=PURPLE, linewidth=width, alpha=0.75)

    def update(self, places: Sequence[Array], tables: Sequence[Array]) -> None:
        """Draw the weights.

        Parameters
        ----------
        places : sequence of arrays of shape (neurons, 2)
            The x and the y of each neuron, layer by layer, beginning with the inputs.
        tables : sequence of arrays of shape (neurons, inputs + 1)
            The weights of each layer. The last column holds the biases, which are not drawn.
        """
        segments_by_layer = []
        weights_by_layer = []
        for sources, targets, table in zip(places, places[1:], tables, strict=False):
            without_biases = table[:, :-1]
            largest_first = np.argsort(np.abs(without_biases), axis=None)[::-1]
            target, source = np.divmod(largest_first[: self._most], max(len(sources), 1))
            segments_by_layer.append(np.stack([sources[source], targets[target]], axis=1))
            weights_by_layer.append(without_biases[target, source])
        segments = np.concatenate(segments_by_layer)  # indexed [weight, end, coordinate]
        weights = np.concatenate(weights_by_layer)
        grades = np.sign(weights) * np.digitize(np.abs(weights), self._thresholds)
        for grade, line in self._lines.items():
            chosen = segments[grades == grade]
            line.set_data(*with_gaps(x=chosen[..., 0], ys=chosen[..., 1]))

    def samples(self) -> list[Line2D]:
        """Return a positive and a negative line, as handles for a legend."""
        return [Line2D([], [], color=GREEN), Line2D([], [], color=PURPLE)]
