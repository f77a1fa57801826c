"""A diagram of a 2-3-1 net, with the numbers of its forward and its backward pass written on it.

All lengths are in CSS pixels.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Patch

from helpers.arrays import Array
from helpers.language import _
from helpers.lessons.shared.diagrams import NODE_COLOUR
from helpers.plots.arrow import Arrow
from helpers.plots.labels import Label, Labels
from helpers.plots.style import GREEN, GREY, INK, PURPLE, as_board

WIDTH = 720
HEIGHT = 350
BOX_WIDTH = 92
TAG_WIDTH = 58
TAG_HEIGHT = 34
LINE_HEIGHT = 19  # in a box
TAG_LINE_HEIGHT = 15


class Box(NamedTuple):
    """An input, a neuron or the cost: its centre, its height, and how many lines it can show."""

    x: float
    y: float
    height: float
    lines: int


class Link(NamedTuple):
    """A line between two boxes.

    A link with a weight ends in a tag with its numbers, at the left edge of the box `end`.
    `tag_offset` is the tag's height above that box's centre, or None if there is no weight.
    """

    start: Box
    end: Box
    tag_offset: float | None = None


INPUT_BOXES = [Box(64, y, height=46, lines=1) for y in (235, 95)]
HIDDEN_BOXES = [Box(300, y, height=84, lines=4) for y in (275, 165, 55)]
OUTPUT_BOX = Box(530, 165, height=110, lines=4)
COST_BOX = Box(662, 165, height=46, lines=2)
BOXES = [*INPUT_BOXES, *HIDDEN_BOXES, OUTPUT_BOX, COST_BOX]

HIDDEN_LINKS = [
    Link(INPUT_BOXES[0], HIDDEN_BOXES[0], tag_offset=19),
    Link(INPUT_BOXES[1], HIDDEN_BOXES[0], tag_offset=-19),
    Link(INPUT_BOXES[0], HIDDEN_BOXES[1], tag_offset=19),
    Link(INPUT_BOXES[1], HIDDEN_BOXES[1], tag_offset=-19),
    Link(INPUT_BOXES[0], HIDDEN_BOXES[2], tag_offset=19),
    Link(INPUT_BOXES[1], HIDDEN_BOXES[2], tag_offset=-19),
]
OUTPUT_LINKS = [
    Link(HIDDEN_BOXES[0], OUTPUT_BOX, tag_offset=37),
    Link(HIDDEN_BOXES[1], OUTPUT_BOX, tag_offset=0),
    Link(HIDDEN_BOXES[2], OUTPUT_BOX, tag_offset=-37),
]
WEIGHTED_LINKS = [*HIDDEN_LINKS, *OUTPUT_LINKS]  # in the order of the net's weights
COST_LINK = Link(OUTPUT_BOX, COST_BOX)
LINKS = [*WEIGHTED_LINKS, COST_LINK]


class PassTexts(NamedTuple):
    """What stands in a box or on a link: lines of the forward pass, then one of the backward."""

    forward: Sequence[str]
    backward: str = ""


class Highlight(NamedTuple):
    """The box that gets a frame, the links that get an arrow, and the arrows' direction."""

    box: Box | None = None
    links: Sequence[Link] = ()
    backwards: bool = False


class NetworkPlot:
    """The diagram, drawn on `axes` whose figure has the size `WIDTH` by `HEIGHT`."""

    def __init__(self, axes: Axes) -> None:
        as_board(axes)
        self._add_links(axes)
        self._add_boxes(axes)
        _add_captions(axes)
        self._forward_labels = Labels(axes, 13)
        self._backward_labels = Labels(axes, 12, PURPLE, "bold")

    def update(
        self, box_texts: Sequence[PassTexts], link_texts: Sequence[PassTexts], highlight: Highlight
    ) -> None:
        """Show one step of the calculation.

        Parameters
        ----------
        box_texts, link_texts : sequences of PassTexts
            The texts for each of `BOXES`, and for each of `WEIGHTED_LINKS`.
        highlight : Highlight
            The parts of the net that this step works on.
        """
        self._write(box_texts, link_texts)
        colour = PURPLE if highlight.backwards else GREEN
        for box, frame in self._frames.items():
            frame.set(edgecolor=colour, visible=box == highlight.box)
        for link, arrow in self._arrows.items():
            left, right = _ends(link)
            if highlight.backwards:
                arrow.update(right, left - right)
            else:
                arrow.update(left, right - left)
            arrow.line.set(visible=link in highlight.links, color=colour)

    def _add_links(self, axes: Axes) -> None:
        for link in LINKS:
            x, y = _ends(link).T
            axes.plot(x, y, color=GREY, linewidth=1, zorder=1)
        self._arrows = {link: Arrow(axes, 11, linewidth=2) for link in LINKS}
        for link in WEIGHTED_LINKS:
            centre = _tag_centre(link)
            _rounded_box(axes, centre, TAG_WIDTH, TAG_HEIGHT, facecolor="white", edgecolor=GREY)

    def _add_boxes(self, axes: Axes) -> None:
        self._frames: dict[Box, Patch] = {}
        for box in BOXES:
            centre = (box.x, box.y)
            _rounded_box(axes, centre, BOX_WIDTH, box.height, facecolor=NODE_COLOUR, edgecolor=INK)
            self._frames[box] = _rounded_box(
                axes, centre, BOX_WIDTH, box.height, fill=False, linewidth=3, animated=True
            )

    def _write(self, box_texts: Sequence[PassTexts], link_texts: Sequence[PassTexts]) -> None:
        forward: list[Label] = []
        backward: list[Label] = []
        for box, texts in zip(BOXES, box_texts, strict=True):
            top = box.y + LINE_HEIGHT * (box.lines - 1) / 2
            for row, line in enumerate(texts.forward):
                forward.append((box.x, top - LINE_HEIGHT * row, line))
            backward.append((box.x, top - LINE_HEIGHT * len(texts.forward), texts.backward))
        for link, texts in zip(WEIGHTED_LINKS, link_texts, strict=True):
            x, y = _tag_centre(link)
            # The weight stands in the middle until its slope appears below it.
            weight_y = y + TAG_LINE_HEIGHT / 2 if texts.backward else y
            forward.append((x, weight_y, texts.forward[0]))
            backward.append((x, y - TAG_LINE_HEIGHT / 2, texts.backward))
        self._forward_labels.update(forward)
        self._backward_labels.update(backward)


def _ends(link: Link) -> Array:
    """Return the left and the right end of a link's line, as the rows of an array."""
    left = (link.start.x + BOX_WIDTH / 2, link.start.y)
    right_x = link.end.x - BOX_WIDTH / 2
    right_y = link.end.y
    if link.tag_offset is not None:
        right_x -= TAG_WIDTH
        right_y += link.tag_offset
    return np.array([left, (right_x, right_y)])


def _tag_centre(link: Link) -> tuple[float, float]:
    _left, (x, y) = _ends(link)
    return x + TAG_WIDTH / 2, y


def _add_captions(axes: Axes) -> None:
    titles = {
        INPUT_BOXES[0].x: _("input layer"),
        HIDDEN_BOXES[0].x: _("hidden layer"),
        OUTPUT_BOX.x: _("output layer"),
        COST_BOX.x: _("cost"),
    }
    for x, title in titles.items():
        axes.text(x, 334, title, ha="center", va="center", size=10)
    axes.text(708, 46, _("on a link: its weight w"), ha="right")
    axes.text(708, 28, _("and below it, the slope ∂Cₓ/∂w"), ha="right", color=PURPLE)


def _rounded_box(
    axes: Axes, centre: tuple[float, float], width: float, height: float, **look: Any
) -> Patch:
    x, y = centre
    corner = (x - width / 2, y - height / 2)
    patch = FancyBboxPatch(corner, width, height, "round,pad=0,rounding_size=6", **look)
    return axes.add_patch(patch)
