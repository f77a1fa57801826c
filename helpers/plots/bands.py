"""For each method, the median over several samples as a curve, and their range as a band."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from helpers.arrays import Array
from helpers.plots.roc import METHOD_LOOKS, method_look
from helpers.plots.scores import moving_area
from helpers.plots.style import moving_line


class Bands:
    """A curve of medians for each method, inside a band from the lowest result to the highest.

    Parameters
    ----------
    axes : Axes
        Where to draw.
    methods : iterable of str
        The methods to show, as keys of `METHOD_LOOKS`.
    """

    def __init__(self, axes: Axes, methods: Iterable[str]) -> None:
        self._lines: dict[str, Line2D] = {}
        self._bands: dict[str, Polygon] = {}
        for method in methods:
            self._lines[method] = moving_line(axes, linewidth=1.5, **method_look(method))
            self._bands[method] = moving_area(axes, METHOD_LOOKS[method]["color"], alpha=0.13)

    def update(self, results: Iterable[tuple[str, float, float]]) -> dict[tuple[str, float], Array]:
        """Draw the results, and return their spreads.

        Parameters
        ----------
        results : iterable of (method, x, y)
            One entry for each sample. Several samples may share a method and an x.

        Returns
        -------
        dict
            For each (method, x), the lowest, the median and the highest y.
        """
        samples = defaultdict(list)
        for method, x, y in results:
            samples[method, x].append(y)
        spreads: dict[tuple[str, float], Array] = {
            place: np.quantile(ys, [0, 0.5, 1]) for place, ys in samples.items()
        }
        for method in self._lines:
            self._show(method, spreads)
        return spreads

    def _show(self, method: str, spreads: dict[tuple[str, float], Array]) -> None:
        rows = [(x, *spread) for (name, x), spread in spreads.items() if name == method]
        xs, lowest, median, highest = np.reshape(sorted(rows), (-1, 4)).T
        self._lines[method].set_data(xs, median)
        lower_edge = np.column_stack([xs, lowest])
        upper_edge = np.column_stack([xs, highest])
        self._bands[method].set_xy(np.vstack([lower_edge, upper_edge[::-1]]))
