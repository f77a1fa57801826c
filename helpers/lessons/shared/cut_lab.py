"""Lessons 10 and 15: drag a cut through a score, and see what it keeps and what it loses."""

from collections.abc import Callable
from typing import NamedTuple

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, sentences, table
from helpers.language import _
from helpers.plots.roc import frame_roc
from helpers.plots.scores import CutDensities, Tally
from helpers.plots.style import GREEN, legend_above, moving_line, moving_marks


class Scores(NamedTuple):
    """The densities at `z`, and the shares (α, efficiency) above any cut."""

    z: Array
    f: Array
    g: Array
    above: Callable[[float], Array]
    curve: Array  # a row of α, a row of efficiencies


class CutLab:
    """The pictures and the read-out that both labs have."""

    def __init__(self, lab: Lab, reach: float, top: float, purity: Function | None = None) -> None:
        self._driver = LearnerFunction("purity", purity)
        description = _(
            "The distribution of the score in both classes, with the cut. The lost signal and the "
            "background that gets through are shaded. The pointer moves the cut."
        )
        self.axes = lab.axes(description, 370, 300, xlim=(-reach, reach), ylim=(0, top))
        self.axes.set(xlabel=_("score z"), ylabel=_("density"))
        self.axes.locator_params("x", nbins=6)
        self._densities = CutDensities(self.axes, (_("signal"), _("background")))
        legend_above(self.axes, 2)
        description = _("The ROC curve: efficiency against α for every cut, with a dot for yours.")
        frame_roc(axes := lab.axes(description, 285, 300))
        self._curve = moving_line(axes, linewidth=1.4, label=_("all single cuts"))
        self._point = moving_marks(axes, color=GREEN, markersize=10, label=_("yours"))
        legend_above(axes, 1)
        description = _("A mark for each of 1,000 events, sorted into kept and rejected.")
        self._tally = Tally(lab.axes(description, 275, 300))

    def update(self, scores: Scores, low: float, high: float, share: float) -> str:
        alpha, efficiency = (scores.above(low) - scores.above(high)).clip(0)
        self._densities.update(scores.z, scores.f, scores.g, low, max(low, high))
        self._curve.set_data(*scores.curve)
        self._point.set_data([alpha], [efficiency])
        signal = round(Tally.EVENTS * share)
        kept = [round(signal * efficiency), round((Tally.EVENTS - signal) * alpha)]
        rejected = [signal - kept[0], Tally.EVENTS - signal - kept[1]]
        self._tally.update(kept + rejected)
        rates = fill(
            _("α = {alpha}, β = {beta}. Efficiency {efficiency}."),
            alpha=bold(number(alpha, 3)),
            beta=bold(number(1 - efficiency, 3)),
            efficiency=bold(percent(efficiency)),
        )
        matrix = [
            (_("kept:"), _("{n} signal,"), _("{n} background (type I errors)")),
            (_("rejected:"), _("{n} signal (type II errors),"), _("{n} background")),
        ]
        return sentences(rates, self._purity(efficiency, alpha, share), self._driver.note) + table(
            (name, fill(first, n=bold(counts[0])), fill(second, n=bold(counts[1])))
            for (name, first, second), counts in zip(matrix, (kept, rejected), strict=True)
        )

    def _purity(self, efficiency: float, alpha: float, share: float) -> str:
        if efficiency + alpha == 0:
            return _("Nothing is kept, so there is no purity.")
        value = self._driver(efficiency=efficiency, alpha=alpha, share=share)
        return fill(_("Purity {purity}."), purity=bold(percent(value)))
