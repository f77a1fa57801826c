"""A network's weights as lines: green for positive, purple for negative, thick for large."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from helpers.arrays import Array
from helpers.plots.style import GREEN, PURPLE, moving_line, with_gaps

SIZES = (0.3, 0.7, 1.5, 3)  # at these sizes of weight, the next width begins
WIDTHS = (0.3, 0.6, 1.0, 1.7, 2.6)
MAX_LINES = 70  # between two layers: more would be a blur


class Links:
    def __init__(self, axes: Axes, most: int = MAX_LINES, faintest: float = 0.02) -> None:
        """A weight smaller than `faintest` gets no line."""
        self._most, self._sizes = most, (faintest, *SIZES)
        self._lines = {
            sign * (grade + 1): moving_line(axes, color=colour, linewidth=width, alpha=0.75)
            for grade, width in enumerate(WIDTHS)
            for sign, colour in ((1, GREEN), (-1, PURPLE))
        }

    def update(self, places: Sequence[Array], tables: Sequence[Array]) -> None:
        """`places` has the (x, y) of each neuron, layer by layer, beginning with the inputs."""
        ends, weights = [], []
        for before, after, table in zip(places, places[1:], tables, strict=False):
            links = table[:, :-1]
            strongest = np.argsort(np.abs(links), axis=None)[::-1][: self._most]
            to, source = np.divmod(strongest, max(len(before), 1))
            ends.append(np.stack([before[source], after[to]], axis=1))
            weights.append(links[to, source])
        segments, w = np.concatenate(ends), np.concatenate(weights)
        grades = np.sign(w) * np.digitize(np.abs(w), self._sizes)
        for grade, line in self._lines.items():
            line.set_data(*with_gaps(*segments[grades == grade].transpose(2, 0, 1)))

    def samples(self) -> list[Line2D]:
        """A positive and a negative line, for a legend."""
        return [Line2D([], [], color=GREEN), Line2D([], [], color=PURPLE)]
