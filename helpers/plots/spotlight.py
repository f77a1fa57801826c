"""A square around one example, and its name."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import Bbox, ScaledTranslation

from helpers.datasets.dataset import Dataset
from helpers.plots.labels import outline
from helpers.plots.style import INK, moving_marks

POINTS_PER_INCH = 72
# In points:
TYPE_SIZE = 9
LETTER_HEIGHT = 0.7 * TYPE_SIZE
GAP = 12  # between the example and its name
OVERHANG = 8  # how far a name that begins or ends above or below the example reaches past it


class _Placement(NamedTuple):
    """A name at one place near its example, in inches from that example."""

    letters: Path
    box: Bbox  # the room that the letters need


@lru_cache(maxsize=256)
def _placements(name: str) -> list[_Placement]:
    """Return the ways to place a name, best first: beside the example, above it, and below it."""
    shape = outline(name, "bold")
    corners = shape.corners * TYPE_SIZE
    width = shape.width * TYPE_SIZE
    level = -TYPE_SIZE / 3
    above = GAP + 1
    below = -GAP - LETTER_HEIGHT
    starts = [(GAP, level), (-GAP - width, level)]
    for y in (above, below):
        starts += [(-width / 2, y), (-OVERHANG, y), (OVERHANG - width, y)]
    placements = []
    for x, y in starts:
        letters = Path((corners + (x, y)) / POINTS_PER_INCH, shape.codes)
        bounds = np.array([x, y, width, LETTER_HEIGHT]) / POINTS_PER_INCH
        placements.append(_Placement(letters, Bbox.from_bounds(*bounds).padded(0.05)))
    return placements


class Spotlight:
    """A square around one example on the `axes`, with its name where it hides the fewest others."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._square = moving_marks(axes, "s", markersize=17, markerfacecolor="none")
        self._square.set(markeredgecolor=INK, markeredgewidth=1.8, clip_on=False)
        halo = PathPatch(Path([(0, 0)]), color="white", linewidth=3, joinstyle="round")
        ink = PathPatch(Path([(0, 0)]), color=INK, linewidth=0)
        self._name_layers = [halo, ink]
        for layer in self._name_layers:
            axes.add_artist(layer)
            # This puts the name over the boundary, and under the points.
            layer.set(animated=True, in_layout=False, zorder=3.5)

    def update(self, data: Dataset, row: int | None) -> None:
        """Mark the example in this `row` of `data`, or no example if the row is None."""
        for artist in (self._square, *self._name_layers):
            artist.set_visible(row is not None)
        if row is None:
            return
        x1, x2 = data.X[row]
        self._square.set_data([x1], [x2])
        to_example = ScaledTranslation(x1, x2, self._axes.transData)  # type: ignore[arg-type]
        letters = self._best_placement(data, row).letters
        for layer in self._name_layers:
            layer.set_transform(self._axes.figure.dpi_scale_trans + to_example)
            layer.set_path(letters)

    def _best_placement(self, data: Dataset, row: int) -> _Placement:
        axes = self._axes
        pixels = axes.transData.transform(data.X)
        corner_pixels = axes.transData.transform(axes.viewLim.get_points())
        # Like the placements, these are in inches from the marked example.
        examples = (pixels - pixels[row]) / axes.figure.dpi
        lower_left, upper_right = (corner_pixels - pixels[row]) / axes.figure.dpi

        def penalty(placement: _Placement) -> int:
            box = placement.box
            hidden = box.count_contains(examples)
            is_inside = (lower_left <= box.min).all() and (box.max <= upper_right).all()
            return hidden if is_inside else hidden + len(examples)

        return min(_placements(data.row_names[row]), key=penalty)
