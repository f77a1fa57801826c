"""A table of a Jordan net's way through a stream of bits, with a column for each step."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.field import Field
from helpers.plots.labels import Labels
from helpers.plots.style import ACTIVATION_COLOURS, GREEN, GREY, PURPLE, moving_line

# The y of each row.
BIT_ROW = 3
CONTEXT_ROW = 2
OUTPUT_ROW = 1
TARGET_ROW = 0
# The corners of the frame around the column at x = 0.
FRAME_X = np.array([-0.46, 0.46, 0.46, -0.46, -0.46])
FRAME_Y = np.array([-0.46, -0.46, 3.46, 3.46, -0.46])


class Trace(NamedTuple):
    """What a net has read and answered, and what it should answer, at each step of a stream."""

    bits: Array
    contexts: Array
    outputs: Array
    targets: Array


class StepTable:
    """Draws a `Trace` on the `axes`, with a column for each of so many `steps`."""

    def __init__(self, axes: Axes, steps: int) -> None:
        names = (_("bit x"), _("context c"), _("output a"), _("target t"))
        axes.set_yticks([BIT_ROW, CONTEXT_ROW, OUTPUT_ROW, TARGET_ROW], names)
        axes.set(xticks=range(steps), xlim=(-0.5, steps - 0.5), ylim=(-0.5, 3.5), aspect=1)
        axes.set_xlabel(_("time step"))
        axes.hlines([0.5, 1.5, 2.5], -1, steps, color=GREY, linewidth=0.5)
        self._cells = Field(axes, ACTIVATION_COLOURS, steps, smooth=False)
        self._numbers = Labels(axes, 0.25)
        self._frame = moving_line(axes, color=GREEN, linewidth=2.5)
        self._link_back = moving_line(axes, color=PURPLE)

    def update(self, trace: Trace, now: int) -> None:
        """Show the `trace`, but its contexts and outputs only up to the step `now`."""
        contexts = trace.contexts[: now + 1]
        outputs = trace.outputs[: now + 1]
        self._colour_cells(contexts, outputs, trace.targets)
        self._numbers.update(
            [
                *_row_of_numbers(BIT_ROW, trace.bits, ".0f"),
                *_row_of_numbers(CONTEXT_ROW, contexts, "z.2f"),
                *_row_of_numbers(OUTPUT_ROW, outputs, "z.2f"),
                *_row_of_numbers(TARGET_ROW, trace.targets, "+.0f"),
            ]
        )
        self._frame.set_data(FRAME_X + now, FRAME_Y)
        # A short line joins the last output to this context, if it has really been copied.
        is_copied = now > 0 and contexts[now] == outputs[now - 1]
        self._link_back.set_data([now - 0.75, now - 0.25], [OUTPUT_ROW + 0.25, CONTEXT_ROW - 0.25])
        self._link_back.set_visible(bool(is_copied))

    def _colour_cells(self, contexts: Array, outputs: Array, targets: Array) -> None:
        values = np.zeros((4, len(targets)))  # 0 is white, for the bits and for later steps
        values[CONTEXT_ROW, : len(contexts)] = contexts
        values[OUTPUT_ROW, : len(outputs)] = outputs
        values[TARGET_ROW] = targets
        self._cells.update_shares((values + 1) / 2)


def _row_of_numbers(y: int, values: Array, format_spec: str) -> list[tuple[int, int, str]]:
    """Return the x, the y and the text of a label for each value."""
    texts = [format(value, format_spec).replace("-", "−") for value in values]
    return [(step, y, text) for step, text in enumerate(texts)]
