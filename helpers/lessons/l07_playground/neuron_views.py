"""A diagram of a net in which each neuron is a tile: a small picture of its activation.

Lengths are in CSS pixels, unless their name says otherwise.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from numpy.typing import NDArray

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.field import palette_of
from helpers.plots.labels import Label, Labels
from helpers.plots.links import Links
from helpers.plots.style import ACTIVATION_COLOURS, as_board, moving_marks

LARGEST_TILE = 38
LEFT_MARGIN = 68
RIGHT_MARGIN = 28
BOTTOM_MARGIN = 22
TOP_MARGIN = 26
TITLE_Y = 13
FEATURE_NAME_X = 26
CLICK_REACH = 6  # a click this close to a tile still counts
MAX_IN_ONE_COLUMN = 12  # a layer with more neurons is staggered over two columns
POINTS_PER_PIXEL = 0.72  # matplotlib measures markers in points

# Opaque greys, packed like a pixel of the picture.
BORDER_COLOUR = 0xFF666666
BAND_COLOUR = 0xFFD0D0D0


class NeuronIndex(NamedTuple):
    """Which neuron of which layer. Both count from 0, and layer 0 holds the features."""

    layer: int
    neuron: int


class _TileLayer(NamedTuple):
    centres: Array  # [neuron, (x, y)]
    side: float
    images: Array  # [neuron, y, x], from -1 to 1


class NeuronViews:
    """The diagram, which fills the figure of these `axes`."""

    def __init__(self, axes: Axes) -> None:
        self._width, self._height = as_board(axes).viewLim.max
        self._links = Links(axes)
        self._tiles = _Tiles(axes)
        self._labels = Labels(axes, 11)
        self._frame = moving_marks(
            axes, "s", markerfacecolor="none", markeredgecolor="black", markeredgewidth=2
        )
        axes.legend(
            self._links.samples(),
            [_("positive weight"), _("negative weight")],
            loc="upper center",
            ncols=2,
            borderaxespad=0.2,
        )

    def update(
        self,
        feature_names: Sequence[str],
        images: Sequence[Array],
        tables: Sequence[Array],
        chosen: NeuronIndex,
    ) -> None:
        """Show a net.

        Parameters
        ----------
        feature_names : sequence of str
            The labels of the first layer's tiles.
        images : sequence of arrays
            For the features and then for each layer, the activations over the plane. They are
            indexed [neuron, y, x], and run from -1 to 1.
        tables : sequence of arrays
            The weights of each layer, as `Network.tables` gives them.
        chosen : NeuronIndex
            The tile that gets a frame.
        """
        layer_xs = np.linspace(LEFT_MARGIN, self._width - RIGHT_MARGIN, len(images))
        layer_distance = layer_xs[1] - layer_xs[0]
        layers = [
            self._arrange(layer_images, x, layer_distance)
            for layer_images, x in zip(images, layer_xs, strict=True)
        ]
        self._tiles.set_layers(layers)
        self._links.update([layer.centres for layer in layers], tables)
        self._write_labels(layers, layer_xs, feature_names)

        chosen_layer = layers[chosen.layer]
        x, y = chosen_layer.centres[chosen.neuron]
        self._frame.set_data([x], [y])
        self._frame.set_markersize(POINTS_PER_PIXEL * chosen_layer.side)

    def neuron_at(self, position: Array) -> NeuronIndex | None:
        """Return the neuron whose tile lies at this `position`, or None if no tile is near."""
        candidates = []
        for layer_index, layer in enumerate(self._tiles.layers):
            distances_to_edge = np.abs(layer.centres - position).max(axis=1) - layer.side / 2
            for neuron, distance in enumerate(distances_to_edge):
                candidates.append((distance, NeuronIndex(layer_index, neuron)))
        distance, nearest = min(candidates)
        return nearest if distance < CLICK_REACH else None

    def _arrange(self, images: Array, x: float, layer_distance: float) -> _TileLayer:
        """Place a layer's tiles at this x, as large as the room allows."""
        count = len(images)
        columns = 2 if count > MAX_IN_ONE_COLUMN else 1
        height = self._height - BOTTOM_MARGIN - TOP_MARGIN
        rows = max(count + columns - 1, 1)  # a staggered tile is two rows high
        row_height = min(height / rows, (LARGEST_TILE + 10) / columns)
        side = min(LARGEST_TILE, columns * row_height - 3, 0.6 * layer_distance / columns)

        rows_below_middle = np.arange(count) - (count - 1) / 2
        ys = BOTTOM_MARGIN + height / 2 - row_height * rows_below_middle
        xs = np.full(count, x)
        if columns == 2:
            shift = (side + 2) / 2
            xs[0::2] -= shift
            xs[1::2] += shift
        return _TileLayer(np.column_stack([xs, ys]), side, images)

    def _write_labels(
        self, layers: list[_TileLayer], layer_xs: Array, feature_names: Sequence[str]
    ) -> None:
        features, *hidden_layers, _output = layers
        hidden_sizes = [str(len(layer.images)) for layer in hidden_layers]
        titles = [_("features"), *hidden_sizes, _("output")]
        labels: list[Label] = []
        for x, title in zip(layer_xs, titles, strict=True):
            labels.append((x, TITLE_Y, title))
        for (_x, y), name in zip(features.centres, feature_names, strict=True):
            labels.append((FEATURE_NAME_X, y, name))
        self._labels.update(labels)


class _Tiles(Artist):
    """Writes the tiles straight into the picture, since a hundred calls of `imshow` are slow."""

    zorder = 3

    def __init__(self, axes: Axes) -> None:
        super().__init__()
        self._board = axes
        self._palette = palette_of(ACTIVATION_COLOURS)
        self.layers: list[_TileLayer] = []
        self.set(animated=True, in_layout=False)
        axes.add_artist(self)

    def set_layers(self, layers: list[_TileLayer]) -> None:
        self.layers = layers
        self.stale = True

    def draw(self, renderer: Any) -> None:
        # One number for each pixel, indexed [y, x], with y running upwards as on the axes.
        picture = np.asarray(renderer.buffer_rgba()).view(np.uint32)[::-1, :, 0]
        _bottom, board_height = self._board.get_ylim()
        scale = len(picture) / board_height  # the screen's pixels in a CSS pixel
        for layer in self.layers:
            pixels = round(layer.side * scale)
            corners = np.rint(layer.centres * scale - pixels / 2).astype(int)
            if len(corners) > MAX_IN_ONE_COLUMN:  # a band shows that both columns are one layer
                left, bottom = corners.min(axis=0) - 2
                right, top = corners.max(axis=0) + pixels + 2
                picture[bottom:top, left:right] = BAND_COLOUR
            tiles = self._colour(layer.images, pixels)
            for (x, y), tile in zip(corners.tolist(), tiles, strict=True):
                picture[y : y + pixels, x : x + pixels] = tile

    def _colour(self, images: Array, pixels: int) -> NDArray[np.uint32]:
        """Return the images in colour and with a border, resized to so many pixels a side."""
        cells = images.shape[-1]
        nearest_cells = ((np.arange(pixels) + 0.5) * cells / pixels).astype(int)
        resized = images.take(nearest_cells, axis=1).take(nearest_cells, axis=2)
        levels = resized * 127.5 + 127.5  # from 0 to 255
        tiles: NDArray[np.uint32] = self._palette.take(levels.astype(np.intp), mode="clip")
        tiles[:, [0, -1], :] = BORDER_COLOUR
        tiles[:, :, [0, -1]] = BORDER_COLOUR
        return tiles
