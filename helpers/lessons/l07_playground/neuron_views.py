"""A network in which each neuron is a small picture of its activation over the plane."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.field import palette_of
from helpers.plots.labels import Labels
from helpers.plots.links import Links
from helpers.plots.style import ACTIVATION_COLOURS, as_board, moving_marks

LARGEST, LEFT, RIGHT, BOTTOM, TOP = 38, 68, 28, 22, 26  # pixels: a picture's side, and the margins
ONE_COLUMN = 12  # a wider layer is staggered over two


class _Tiles(Artist):
    """Written straight into the picture: a hundred calls of `imshow` would take far too long."""

    zorder = 3

    def __init__(self, axes: Axes) -> None:
        super().__init__()
        self._area, self._palette = axes, palette_of(ACTIVATION_COLOURS)
        self.layers: list[tuple[Array, float, Array]] = []  # places, side, and a[neuron, y, x]
        self.set(animated=True, in_layout=False)
        axes.add_artist(self)

    def draw(self, renderer: Any) -> None:
        picture = np.asarray(renderer.buffer_rgba()).view(np.uint32)[::-1, :, 0]
        scale = len(picture) / self._area.get_ylim()[1]
        for places, side, views in self.layers:
            pixels, cells = round(side * scale), views.shape[-1]
            samples = ((np.arange(pixels) + 0.5) * cells / pixels).astype(int)
            levels = views.take(samples, axis=1).take(samples, axis=2) * 127.5 + 127.5
            tiles = self._palette.take(levels.astype(np.intp), mode="clip")
            tiles[:, [0, -1]] = tiles[:, :, [0, -1]] = 0xFF666666
            corners = np.rint(places * scale - pixels / 2).astype(int)
            if len(places) > ONE_COLUMN:  # a band shows that both columns are one layer
                (left, bottom), (right, top) = corners.min(0) - 2, corners.max(0) + pixels + 2
                picture[bottom:top, left:right] = 0xFFD0D0D0
            for (x, y), tile in zip(corners.tolist(), tiles, strict=True):
                picture[y : y + pixels, x : x + pixels] = tile


class NeuronViews:
    def __init__(self, axes: Axes) -> None:
        self._width, self._height = as_board(axes).viewLim.max
        self._links, self._tiles, self._names = Links(axes), _Tiles(axes), Labels(axes, 11)
        self._frame = moving_marks(axes, "s", markerfacecolor="none", markeredgecolor="black")
        self._frame.set_markeredgewidth(2)
        axes.legend(
            self._links.samples(),
            [_("positive weight"), _("negative weight")],
            loc="upper center",
            ncols=2,
            borderaxespad=0.2,
        )

    def update(
        self,
        names: Sequence[str],
        views: Sequence[Array],
        tables: Sequence[Array],
        chosen: tuple[int, int],
    ) -> None:
        """`views[layer][neuron, y, x]` runs from -1 to 1. The first layer is the features."""
        xs = np.linspace(LEFT, self._width - RIGHT, len(views))
        layers = [
            (*self._arrange(x, len(view), xs[1] - xs[0]), view)
            for x, view in zip(xs, views, strict=True)
        ]
        self._tiles.layers, self._tiles.stale = layers, True
        places = [layer[0] for layer in layers]
        self._links.update(places, tables)
        titles = [_("features"), *(str(len(view)) for view in views[1:-1]), _("output")]
        self._names.update(
            [(x, 13, title) for x, title in zip(xs, titles, strict=True)]
            + [(26, y, name) for (_x, y), name in zip(places[0], names, strict=True)]
        )
        self._frame.set_data(*places[chosen[0]][chosen[1], :, np.newaxis])
        self._frame.set_markersize(0.72 * layers[chosen[0]][1])

    def nearest(self, position: Array) -> tuple[int, int] | None:
        """(layer, neuron) of the picture at this place, if there is one."""
        found = [
            (distance, (layer, neuron))
            for layer, (places, side, _views) in enumerate(self._tiles.layers)
            for neuron, distance in enumerate(np.abs(places - position).max(axis=1) - side / 2)
        ]
        distance, best = min(found)
        return best if distance < 6 else None

    def _arrange(self, x: float, count: int, room: float) -> tuple[Array, float]:
        columns, height = 1 + (count > ONE_COLUMN), self._height - BOTTOM - TOP
        pitch = min(height / (count + columns - 1 or 1), (LARGEST + 10) / columns)
        side = min(LARGEST, columns * pitch - 3, 0.6 * room / columns)
        ys = BOTTOM + height / 2 - pitch * (np.arange(count) - (count - 1) / 2)
        shifts = (columns - 1) * (side + 2) * (np.arange(count) % 2 - 0.5)
        return np.column_stack([x + shifts, ys]), side
