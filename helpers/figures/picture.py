"""A still picture as the output of a cell."""

from typing import Any

from matplotlib.figure import Figure

from helpers.live.painter import Painter
from helpers.live.still import image_tag, still_source


class Picture:
    """A figure as a cell's output, with a description for those who cannot see it.

    Parameters
    ----------
    figure : matplotlib.figure.Figure
        It is drawn at once, so later changes do not show.
    description : str
        The alt text.
    """

    def __init__(self, figure: Figure, description: str) -> None:
        # Only the picture is kept: IPython holds on to every result, and a figure takes megabytes.
        painter = Painter(figure, description)
        self.description = description
        self.html = str(image_tag(painter, still_source(painter)))

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        return {"text/html": self.html, "text/plain": self.description}
