"""The lab `small_alpha`: ROC curves and the gain in significance, at a physicist's small α."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from helpers.classifiers.fisher import Fisher
from helpers.datasets.catalogue import showers
from helpers.evaluation.curves import Roc, roc
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, table
from helpers.language import _
from helpers.plots.roc import METHOD_LOOKS, frame_roc
from helpers.plots.style import GREY, INK, REFERENCE_LOOKS, legend_above, log_axis, moving_line

SMALLEST_ALPHA = 0.003
CURVE_ALPHAS = np.geomspace(SMALLEST_ALPHA, 1, 150)
MENU_ALPHAS = (0.01, 0.02, 0.05, 0.1, 0.2)


def small_alpha(t: ArrayLike | None = None, scores: Mapping[str, ArrayLike] | None = None) -> Lab:
    """Compare methods where little background may pass, on a logarithmic axis of α.

    One picture has each method's ROC curve, and the other its gain in significance, which is the
    efficiency over √α. The read-out gives both at an α of your choice.

    Parameters
    ----------
    t : array of shape (rows,), optional
        The targets: +1 for the signal and -1 for the background. Both must occur.
    scores : dict, optional
        From each method's name to its scores, with one finite number for each row of `t`. Without
        it, the lab shows Fisher's discriminant on the test rows of the MAGIC telescope.
    """
    if scores is None:
        training, test = showers().split()
        fisher = Fisher().fit(training.X, training.t)
        t = test.t
        scores = {_("Fisher"): fisher.decision_function(test.X)}
    curves = {name: roc(np.asarray(t), z) for name, z in scores.items()}

    lab = Lab(_("Deep in the background"))
    alpha = lab.choice("α", {f"{value:g}": value for value in MENU_ALPHAS}, 0.05)
    plots = _CurvePlots(lab, curves)

    @lab.draw
    def draw() -> str:
        plots.move_cursors(alpha.value)
        return table(_describe(name, curve, alpha.value) for name, curve in curves.items())

    return lab


def _describe(name: str, curve: Roc, alpha: float) -> tuple[str, str]:
    efficiency = curve.efficiency_at(alpha)
    gain = efficiency / alpha**0.5
    results = fill(
        _("efficiency {kept}, gain {gain}"), kept=bold(percent(efficiency, 0)), gain=number(gain, 1)
    )
    return f"{name}:", results


def _looks(names: list[str]) -> dict[str, dict[str, Any]]:
    """Return a look for each name: the usual one for a known method, and else a spare one."""
    _amber, _green, purple = REFERENCE_LOOKS
    spare_looks = cycle([purple, {"color": INK}, *METHOD_LOOKS.values()])
    looks = {}
    for name in names:
        look = METHOD_LOOKS[name] if name in METHOD_LOOKS else next(spare_looks)
        looks[name] = dict(look, marker="", linewidth=1.4, label=name)
    return looks


class _CurvePlots:
    """Each method's efficiency against α, and its gain, both with a cursor at the chosen α."""

    def __init__(self, lab: Lab, curves: dict[str, Roc]) -> None:
        description = _("The ROC curve of each method, with α on a logarithmic axis.")
        roc_axes = lab.axes(description, 430, 350)
        frame_roc(roc_axes, SMALLEST_ALPHA)
        description = _("The gain in significance, efficiency over the root of α, for each method.")
        gain_axes = lab.axes(description, 400, 350, ylabel=_("gain = efficiency / √α"))
        log_axis(gain_axes, "x", SMALLEST_ALPHA, 1.05, roc_axes.get_xlabel())

        looks = _looks(list(curves))
        for name, curve in curves.items():
            efficiencies = np.array([curve.efficiency_at(alpha) for alpha in CURVE_ALPHAS])
            roc_axes.plot(CURVE_ALPHAS, efficiencies, **looks[name])
            gain_axes.plot(CURVE_ALPHAS, efficiencies / np.sqrt(CURVE_ALPHAS), **looks[name])
        gain_axes.set_ylim(bottom=0)

        self._cursors = []
        for axes in (roc_axes, gain_axes):
            full_height = axes.get_xaxis_transform()  # y runs from 0 at the bottom to 1 at the top
            self._cursors.append(moving_line(axes, color=GREY, linewidth=1, transform=full_height))
            legend_above(axes, 3)

    def move_cursors(self, alpha: float) -> None:
        for cursor in self._cursors:
            cursor.set_data([alpha, alpha], [0, 1])
