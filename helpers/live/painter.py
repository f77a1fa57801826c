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
    """Turns a matplotlib figure into pixels, by the method that matplotlib calls blitting.

    Artists with `animated=True` are drawn over a cached background of all the others. Changing any
    other artist is right too, only slower: it makes a new background.

    Parameters
    ----------
    figure : Figure
        The figure to paint.
    description : str
        Its alt text.

    Attributes
    ----------
    size : list of int
        The figure's width and height in CSS pixels.
    """

    def __init__(self, figure: Figure, description: str) -> None:
        self.figure = figure
        self.description = description
        self.size = [round(inches * PIXELS_PER_INCH) for inches in figure.get_size_inches()]
        self._canvas = FigureCanvasAgg(figure)
        self._background: Any = None

    def is_stale(self) -> bool:
        """Return whether anything has changed since the figure was last painted."""
        return self.figure.stale or any(artist.stale for artist in self._animated_artists())

    def paint(self, scale: float) -> Image.Image:
        """Return the figure as an image, with `scale` device pixels to a CSS pixel.

        The image shares its memory with the canvas, so the next call overwrites it.
        """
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
        for artist in self._animated_artists():
            artist.draw(renderer)
            artist.stale = False  # a hidden artist does not do this itself
        self.figure.stale = False
        size = (int(renderer.width), int(renderer.height))
        return Image.frombuffer("RGBX", size, self._canvas.buffer_rgba(), "raw", "RGBX", 0, 1)

    def _freeze_layout(self) -> None:
        """Lay out once, so that the axes never jump between frames."""
        engine = self.figure.get_layout_engine()
        if engine:
            engine.execute(self.figure)
        self.figure.set_layout_engine("none")

    def _animated_artists(self) -> list[Artist]:
        """Return the artists that are drawn in every frame, from back to front."""
        animated = []
        for axes in self.figure.axes:
            animated += [artist for artist in axes.get_children() if artist.get_animated()]
        return sorted(animated, key=Artist.get_zorder)
