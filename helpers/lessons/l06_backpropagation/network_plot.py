"""A 2-3-1 net, with the numbers of its forward and its backward pass written on it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Patch

from helpers.language import _
from helpers.plots.arrow import Arrow
from helpers.plots.labels import Label, Labels
from helpers.plots.style import GREEN, GREY, INK, PURPLE, as_board

SIZE = 720, 350
INPUTS, HIDDEN = [(64, 235), (64, 95)], [(300, 275), (300, 165), (300, 55)]
OUTPUT, COST = (530, 165), (662, 165)
BOXES = [*INPUTS, *HIDDEN, OUTPUT, COST]
HALF_WIDTH, HALF_HEIGHTS, LINE, TAG = 46, (23, 23, 42, 42, 42, 55, 23), 19, 58
# From box to box, in the order of the weights; the last link leads to the cost.
LINKS = [*((i, j) for j in (2, 3, 4) for i in (0, 1)), (2, 5), (3, 5), (4, 5), (5, 6)]


class Text(NamedTuple):
    """What stands in a box or on a link: lines of the forward pass, then one of the backward."""

    forward: Sequence[str]
    backward: str = ""


class NetNumbers:
    def __init__(self, axes: Axes) -> None:
        as_board(axes)
        self._ends = np.array([[BOXES[a], BOXES[b]] for a, b in LINKS], dtype=float)
        self._ends[..., 0] += HALF_WIDTH, -HALF_WIDTH
        # A link ends in a tag with its numbers, which is fixed to the neuron that it leads to.
        self._ends[:-1, 1, 1] += [19, -19] * 3 + [37, 0, -37]
        self._tags = self._ends[:-1, 1] - (TAG / 2, 0)
        self._ends[:-1, 1, 0] -= TAG
        for ends in self._ends:
            axes.plot(*ends.T, color=GREY, linewidth=1, zorder=1)
        self._arrows = [Arrow(axes, 11, linewidth=2) for _link in LINKS]
        for place in self._tags:
            _box(axes, place, TAG / 2, 17, facecolor="white", edgecolor=GREY)
        self._frames = []
        for place, height in zip(BOXES, HALF_HEIGHTS, strict=True):
            _box(axes, place, HALF_WIDTH, height, facecolor="#F1EFF7", edgecolor=INK)
            self._frames.append(
                _box(axes, place, HALF_WIDTH, height, fill=False, linewidth=3, animated=True)
            )
        titles = _("input layer"), _("hidden layer"), _("output layer"), _("cost")
        for (x, _y), title in zip((INPUTS[0], HIDDEN[0], OUTPUT, COST), titles, strict=True):
            axes.text(x, 334, title, ha="center", va="center", size=10)
        axes.text(708, 46, _("on a link: its weight w"), ha="right")
        axes.text(708, 28, _("and below it, the slope ∂Cₓ/∂w"), ha="right", color=PURPLE)
        self._forward, self._backward = Labels(axes, 13), Labels(axes, 12, PURPLE, "bold")

    def update(
        self,
        boxes: Sequence[Text],
        links: Sequence[Text],
        active_box: int | None,
        active_links: Sequence[int],
        backwards: bool,
    ) -> None:
        forward: list[Label] = []
        backward: list[Label] = []
        for i, ((x, y), text) in enumerate(zip(BOXES, boxes, strict=True)):
            top = y + LINE * (1.5 if 2 <= i <= 5 else 0.5 if i == 6 else 0)
            forward += [(x, top - LINE * row, line) for row, line in enumerate(text.forward)]
            backward.append((x, top - 3 * LINE, text.backward))
        for (x, y), text in zip(self._tags, links, strict=True):
            forward.append((x, y + 7.5 * bool(text.backward), text.forward[0]))
            backward.append((x, y - 7.5, text.backward))
        self._forward.update(forward)
        self._backward.update(backward)

        colour = PURPLE if backwards else GREEN
        for i, frame in enumerate(self._frames):
            frame.set(edgecolor=colour, visible=i == active_box)
        for i, (arrow, ends) in enumerate(zip(self._arrows, self._ends, strict=True)):
            start, end = ends[::-1] if backwards else ends
            arrow.update(start, end - start)
            arrow.line.set(visible=i in active_links, color=colour)


def _box(axes: Axes, centre: Any, half_width: float, half_height: float, **look: Any) -> Patch:
    corner, style = (centre[0] - half_width, centre[1] - half_height), "round,pad=0,rounding_size=6"
    return axes.add_patch(FancyBboxPatch(corner, 2 * half_width, 2 * half_height, style, **look))
