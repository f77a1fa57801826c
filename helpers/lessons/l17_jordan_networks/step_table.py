"""A Jordan net's way through a stream of bits, with a column for each step."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.field import Field
from helpers.plots.labels import Labels
from helpers.plots.style import ACTIVATION_COLOURS, GREEN, GREY, PURPLE, moving_line

BIT, CONTEXT, OUTPUT, TARGET = 3, 2, 1, 0  # the rows' heights
FRAME = np.array([[-0.46, 0.46, 0.46, -0.46, -0.46], [-0.46, -0.46, 3.46, 3.46, -0.46]])


class StepTable:
    def __init__(self, axes: Axes, steps: int) -> None:
        names = _("bit x"), _("context c"), _("output a"), _("target t")
        axes.set_yticks([BIT, CONTEXT, OUTPUT, TARGET], names)
        axes.set(xticks=range(steps), xlim=(-0.5, steps - 0.5), ylim=(-0.5, 3.5), aspect=1)
        axes.set_xlabel(_("time step"))
        axes.hlines([0.5, 1.5, 2.5], -1, steps, color=GREY, linewidth=0.5)
        self._cells = Field(axes, ACTIVATION_COLOURS, steps, smooth=False)
        self._numbers = Labels(axes, 0.25)
        self._frame = moving_line(axes, color=GREEN, linewidth=2.5)
        self._copy = moving_line(axes, color=PURPLE)

    def update(self, bits: Array, c: Array, a: Array, t: Array, now: int) -> None:
        """Contexts and outputs are shown up to the step `now`."""
        is_past = np.arange(len(t)) <= now
        self._cells.update_shares((np.array([t, a * is_past, c * is_past, 0 * t]) + 1) / 2)
        rows = {
            BIT: (bits, ".0f"),
            CONTEXT: (c[is_past], "z.2f"),
            OUTPUT: (a[is_past], "z.2f"),
            TARGET: (t, "+.0f"),
        }
        self._numbers.update(
            (step, y, format(value, digits).replace("-", "−"))
            for y, (values, digits) in rows.items()
            for step, value in enumerate(values)
        )
        self._frame.set_data(FRAME[0] + now, FRAME[1])
        self._copy.set_data([now - 0.75, now - 0.25], [OUTPUT + 0.25, CONTEXT - 0.25])
        self._copy.set_visible(bool(now and c[now] == a[now - 1]))
