"""A square around one example, and its name."""

from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextToPath
from matplotlib.transforms import ScaledTranslation

from helpers.arrays import Array
from helpers.plots.style import INK, moving_marks

POINTS_PER_INCH, TYPE_SIZE, GAP = 72, 9, 12


@lru_cache(maxsize=256)
def _outline(name: str, on_right: bool) -> Path:
    """The letters in inches from the example. They draw ten times faster than a `Text`."""
    typesetter = TextToPath()
    corners, codes = typesetter.get_text_path(FontProperties(weight="bold"), name, ismath=False)
    corners = np.reshape(corners, (-1, 2)) * TYPE_SIZE / typesetter.FONT_SCALE
    left = GAP if on_right else -GAP - corners[:, 0].max(initial=0)
    return Path((corners + [left, -TYPE_SIZE / 3]) / POINTS_PER_INCH, codes or None)


class Spotlight:
    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        self._square = moving_marks(axes, "s", markersize=17, markerfacecolor="none")
        self._square.set(markeredgecolor=INK, markeredgewidth=1.8, clip_on=False)
        halo = PathPatch(_outline("", True), color="white", linewidth=3, joinstyle="round")
        self._name = [halo, PathPatch(_outline("", True), color=INK, linewidth=0)]
        for layer in self._name:
            axes.add_artist(layer).set(
                animated=True, in_layout=False, zorder=3.5
            )  # under the points

    def update(self, point: Array | None, name: str = "") -> None:
        for artist in (self._square, *self._name):
            artist.set_visible(point is not None)
        if point is None:
            return
        self._square.set_data(point[:1], point[1:2])
        place = ScaledTranslation(point[0], point[1], self._axes.transData)  # type: ignore[arg-type]
        for layer in self._name:
            layer.set_path(_outline(name, point[0] < np.mean(self._axes.get_xlim())))
            layer.set_transform(self._axes.figure.dpi_scale_trans + place)
