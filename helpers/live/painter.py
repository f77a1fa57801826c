"""Paint a figure again and again, drawing only what moves."""

import threading
from typing import Any

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from helpers.plots.style import PIXELS_PER_INCH

# JupyterLab runs widget callbacks on another thread than cells, and matplotlib is not thread-safe.
DRAWING = threading.RLock()


class Painter:
    """Artists with `animated=True` are drawn over a cached picture of all the others.

    Changing any other artist is right too, only slower: it makes a new cached picture.
    """

    def __init__(self, figure: Figure, description: str) -> None:
        self.figure, self.description = figure, description
        self.size = [round(inches * PIXELS_PER_INCH) for inches in figure.get_size_inches()]
        self._canvas = FigureCanvasAgg(figure)
        self._background: Any = None

    def is_stale(self) -> bool:
        return self.figure.stale or any(artist.stale for artist in self._moving())

    def paint(self, scale: float) -> Image.Image:
        """The figure at `scale` device pixels to a CSS pixel. The next call overwrites it."""
        if self._background is None:
            self._freeze_layout()
        if self.figure.dpi != scale * PIXELS_PER_INCH:
            self.figure.set_dpi(scale * PIXELS_PER_INCH)
        if self.figure.stale or self._background is None:
            self._canvas.draw()
            self._background = self._canvas.copy_from_bbox(self.figure.bbox)
        else:
            self._canvas.restore_region(self._background)
        renderer = self._canvas.get_renderer()
        for artist in self._moving():
            artist.draw(renderer)
            artist.stale = False  # a hidden artist does not do this itself
        self.figure.stale = False
        size = int(renderer.width), int(renderer.height)
        return Image.frombuffer("RGBX", size, self._canvas.buffer_rgba(), "raw", "RGBX", 0, 1)

    def _freeze_layout(self) -> None:
        """Lay out once, so that the axes never jump between frames."""
        if engine := self.figure.get_layout_engine():
            engine.execute(self.figure)
        self.figure.set_layout_engine("none")

    def _moving(self) -> list[Artist]:
        artists = (child for axes in self.figure.axes for child in axes.get_children())
        return sorted(filter(Artist.get_animated, artists), key=Artist.get_zorder)
