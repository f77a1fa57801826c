"""Lesson 15: the features of the MAGIC telescope, and ROC curves at a physicist's small α."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from helpers.classifiers.fisher import Fisher
from helpers.datasets.catalogue import showers
from helpers.evaluation.curves import roc
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, table
from helpers.language import _
from helpers.plots.roc import METHOD_LOOKS, frame_roc
from helpers.plots.style import GREY, INK, RIVAL_LOOKS, legend_above, log_axis, moving_line

ALPHAS = np.geomspace(0.003, 1, 150)


def small_alpha(t: ArrayLike | None = None, scores: Mapping[str, ArrayLike] | None = None) -> Lab:
    """`scores` has each method's scores for the rows of `t`. By default, Fisher's for MAGIC."""
    if scores is None:
        training, test = showers().split()
        t, scores = (
            test.t,
            {_("Fisher"): Fisher().fit(training.X, training.t).decision_function(test.X)},
        )
    curves = {name: roc(np.asarray(t), own) for name, own in scores.items()}
    lab = Lab(_("Deep in the background"))
    alpha = lab.choice("α", {f"{a:g}": a for a in (0.01, 0.02, 0.05, 0.1, 0.2)}, 0.05)
    description = _("The ROC curve of each method, with α on a logarithmic axis.")
    frame_roc(first := lab.axes(description, 430, 350), ALPHAS[0])
    description = _("The gain in significance, efficiency over the root of α, for each method.")
    second = lab.axes(description, 400, 350, ylabel=_("gain = efficiency / √α"))
    log_axis(second, "x", ALPHAS[0], 1.05, first.get_xlabel())
    spare = cycle([RIVAL_LOOKS[2], {"color": INK}, *METHOD_LOOKS.values()])
    for name, curve in curves.items():
        look: dict[str, Any] = dict(METHOD_LOOKS.get(name) or next(spare), marker="", linewidth=1.4)
        efficiencies = np.array([curve.efficiency_at(at) for at in ALPHAS])
        first.plot(ALPHAS, efficiencies, label=name, **look)
        second.plot(ALPHAS, efficiencies / np.sqrt(ALPHAS), label=name, **look)
    second.set_ylim(bottom=0)
    cursors = []
    for axes in (first, second):
        upright = axes.get_xaxis_transform()
        cursors.append(moving_line(axes, color=GREY, linewidth=1, transform=upright))
        legend_above(axes, 3)

    @lab.draw
    def draw() -> str:
        for cursor in cursors:
            cursor.set_data([alpha.value] * 2, [0, 1])
        kept = {name: curve.efficiency_at(alpha.value) for name, curve in curves.items()}
        text = _("efficiency {kept}, gain {gain}")
        return table(
            (f"{name}:", fill(text, kept=bold(percent(e, 0)), gain=number(e / alpha.value**0.5, 1)))
            for name, e in kept.items()
        )

    return lab
