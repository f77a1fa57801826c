"""Many short texts that change in every frame. As one path, they draw far faster than `Text`s."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextToPath

from helpers.arrays import Array
from helpers.plots.style import INK

Label = tuple[float, float, str]  # x, y and the text that is centred there

HALF_HEIGHT = 0.36  # of a digit, for a type size of 1


class Outline(NamedTuple):
    """The shape of a text that starts at the origin, for a type size of 1.

    Attributes
    ----------
    corners, codes : array
        The vertices and the codes of a matplotlib `Path`.
    width : float
        The x at which the next letter would start.
    """

    corners: Array
    codes: Any
    width: float


@lru_cache(maxsize=256)
def _letter_outline(letter: str, weight: str) -> Outline:
    typesetter = TextToPath()
    font = FontProperties(weight=weight, size=1)

    def width_of(text: str) -> float:
        width, _height, _descent = typesetter.get_text_width_height_descent(
            text, font, ismath=False
        )
        return width

    corners, codes = typesetter.get_text_path(font, letter, ismath=False)
    return Outline(
        corners=np.reshape(corners, (-1, 2)) / typesetter.FONT_SCALE,
        codes=np.uint8(codes),
        # Between two bars, the blank space on both sides of the letter is measured too.
        width=width_of(f"|{letter}|") - width_of("||"),
    )


def outline(text: str, weight: str = "normal") -> Outline:
    """Return the outline of a `text`, in a font of the `weight` "normal" or "bold"."""
    letters = [_letter_outline(letter, weight) for letter in text or " "]
    corners_by_letter, codes_by_letter, widths = zip(*letters, strict=True)
    starts = np.cumsum([0, *widths])
    corner_counts = [len(codes) for codes in codes_by_letter]
    corners = np.concatenate(corners_by_letter)
    corners[:, 0] += starts[:-1].repeat(corner_counts)
    return Outline(corners, np.concatenate(codes_by_letter), width=starts[-1])


class Labels:
    """Short texts, each centred on a point, which can all change in every frame.

    Parameters
    ----------
    axes : Axes
        Where to draw. Its x and y must have equal scales.
    size : float
        The type size, in the units of the axes.
    colour : str
        The colour of the letters.
    weight : "normal" or "bold"
        The weight of the font.
    """

    def __init__(self, axes: Axes, size: float, colour: str = INK, weight: str = "normal") -> None:
        self._size = size
        self._weight = weight
        self._patch = PathPatch(Path([(0, 0)]), color=colour, linewidth=0, snap=False)
        axes.add_artist(self._patch)
        self._patch.set(animated=True, in_layout=False, zorder=6)

    def update(self, labels: Iterable[Label]) -> None:
        """Show these `labels`, each an (x, y, text), in place of the earlier ones."""
        paths = [Path([(0, 0)], [Path.MOVETO])]  # so that there is a path even with no labels
        for x, y, text in labels:
            corners, codes, width = outline(text, self._weight)
            centred = corners - (width / 2, HALF_HEIGHT)
            paths.append(Path(centred * self._size + (x, y), codes))
        self._patch.set_path(Path.make_compound_path(*paths))
        self._patch.stale = True
