"""The live figure: a row of pictures and a read-out, sent to the browser in one message."""

import io
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from helpers.language import language
from helpers.live.painter import Painter
from helpers.live.still import image_tag, still_source

_HERE = Path(__file__).parent

# The limits for the number of device pixels to a CSS pixel.
MIN_SCALE = 0.5
MAX_SCALE = 2.5


class LiveFigure(anywidget.AnyWidget):
    """The widget that shows a lab's pictures, which are called panels here, and its read-out.

    The browser's side is figure.js, which sends `show`, `pointer` and `tick` requests.

    Attributes
    ----------
    painters : list of Painter
        One for each panel, from left to right.
    key_help : dict
        Maps the index of each panel that takes the pointer to a sentence on its keys.
    """

    # As text: given a path, anywidget would keep every instance alive to watch the file.
    _esm = (_HERE / "figure.js").read_text(encoding="utf-8")
    _css = (_HERE / "figure.css").read_text(encoding="utf-8")

    # What a new view shows until the kernel answers, which a busy one may be slow to do.
    opening: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self.painters: list[Painter] = []
        self.key_help: dict[int, str] = {}
        self._scales: list[float] = []  # empty until a browser asks for pictures

    def open_with(self, readout: Markup) -> Markup:
        """Let new views open with the present pictures and this `readout`.

        Return those pictures as HTML.
        """
        sources = [still_source(painter) for painter in self.painters]
        panels = [
            {
                "size": painter.size,
                "description": painter.description,
                "still": source,
                "keyHelp": self.key_help.get(index),
            }
            for index, (painter, source) in enumerate(zip(self.painters, sources, strict=True))
        ]
        self.opening = {"panels": panels, "readout": str(readout), "language": language()}
        return Markup(" ").join(map(image_tag, self.painters, sources))

    def set_scales(self, scales: list[float]) -> None:
        """Paint each panel at exactly the pixels that it covers on the screen.

        Parameters
        ----------
        scales : list of float
            For each panel, the number of device pixels to a CSS pixel.
        """
        self._scales = [min(max(scale, MIN_SCALE), MAX_SCALE) for scale in scales]
        for painter in self.painters:
            painter.figure.stale = True

    def pictures(self) -> dict[int, bytes]:
        """Return a JPEG of each panel that has changed, by the panel's index."""
        changed = {}
        for index, (painter, scale) in enumerate(zip(self.painters, self._scales, strict=False)):
            if painter.is_stale():
                file = io.BytesIO()
                # Full colour resolution: thin coloured lines smear without it.
                painter.paint(scale).save(file, "JPEG", quality=92, subsampling=0)
                changed[index] = file.getvalue()
        return changed

    def send_frame(
        self, pictures: dict[int, bytes], readout: Markup, tick_in: float | None, request_id: Any
    ) -> None:
        """Send the browser one update of the lab.

        Parameters
        ----------
        pictures : dict
            The JPEGs of the panels that have changed, by the panel's index.
        readout : Markup
            The text below the pictures.
        tick_in : float or None
            Asks the browser for a tick after so many seconds.
        request_id : str or None
            The browser's request that this frame answers, if there is one.
        """
        frame = {
            "panels": list(pictures),
            "readout": str(readout),
            "tickIn": tick_in,
            "answers": request_id,
        }
        self.send(frame, buffers=list(pictures.values()))

    def send_download(self, name: str, content: bytes) -> None:
        """Let the browser save a file with this `name` and `content`, and show a link to it."""
        self.send({"download": name}, buffers=[content])
