"""The pictures and the read-out of a cut on a score, for the labs `cut` and `working_point`."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, percent, sentences, table
from helpers.language import _
from helpers.plots.roc import frame_roc
from helpers.plots.scores import CutDensities, Tally
from helpers.plots.style import GREEN, legend_above, moving_line, moving_marks


class ScoreDistribution(NamedTuple):
    """How a score is distributed in the signal and in the background.

    Attributes
    ----------
    z : array
        The scores at which the densities are given, in rising order.
    f, g : array
        The density of the signal, and that of the background.
    shares_above : callable
        Takes a cut, and returns α and the efficiency: the shares of the background and of the
        signal that lie above it.
    roc_alpha, roc_efficiency : array
        The points of the ROC curve.
    """

    z: Array
    f: Array
    g: Array
    shares_above: Callable[[float], tuple[float, float]]
    roc_alpha: Array
    roc_efficiency: Array

    def shares_between(self, low: float, high: float) -> tuple[float, float]:
        """Return α and the efficiency, if the scores from `low` to `high` are kept."""
        shares = np.subtract(self.shares_above(low), self.shares_above(high))
        alpha, efficiency = shares.clip(min=0)  # nothing is kept if the two cuts have crossed
        return alpha, efficiency


class _ConfusionMatrix(NamedTuple):
    """Counts of events, in the order in which a `Tally` takes them."""

    signal_kept: int
    background_kept: int
    signal_rejected: int
    background_rejected: int


class CutView:
    """Three pictures of a cut: the two densities, the ROC curve, and 1,000 sorted events.

    Parameters
    ----------
    lab : Lab
        Gets the pictures.
    reach : float
        The axis of the score runs from -reach to +reach.
    max_density : float
        The upper end of the axis of the density.
    purity : callable, optional
        The learner's `purity(efficiency, alpha, share)`, which then computes the purity.

    Attributes
    ----------
    density_axes : Axes
        The picture of the densities, in which the pointer can move the cut.
    """

    def __init__(
        self, lab: Lab, reach: float, max_density: float, purity: Function | None = None
    ) -> None:
        self._purity = LearnerFunction("purity", purity)
        self._add_densities(lab, reach, max_density)
        self._add_roc_curve(lab)
        description = _("A mark for each of 1,000 events, sorted into kept and rejected.")
        self._tally = Tally(lab.axes(description, 275, 300))

    def update(self, scores: ScoreDistribution, low: float, high: float, share: float) -> str:
        """Redraw the pictures, and return the read-out.

        Parameters
        ----------
        scores : ScoreDistribution
            The score of both classes.
        low, high : float
            The scores between these two cuts are kept. For a single cut, `high` is infinite.
        share : float
            The signal's share of all events, from 0 to 1.
        """
        alpha, efficiency = scores.shares_between(low, high)
        counts = _expected_counts(efficiency, alpha, share)
        self._densities.update(scores.z, scores.f, scores.g, low, max(low, high))
        self._roc_curve.set_data(scores.roc_alpha, scores.roc_efficiency)
        self._working_point.set_data([alpha], [efficiency])
        self._tally.update(list(counts))

        rates = fill(
            _("α = {alpha}, β = {beta}. Efficiency {efficiency}."),
            alpha=bold(number(alpha, 3)),
            beta=bold(number(1 - efficiency, 3)),
            efficiency=bold(percent(efficiency)),
        )
        purity = self._describe_purity(efficiency, alpha, share)
        return sentences(rates, purity, self._purity.note) + _table_of(counts)

    def _add_densities(self, lab: Lab, reach: float, max_density: float) -> None:
        description = _(
            "The distribution of the score in both classes, with the cut. The lost signal and the "
            "background that gets through are shaded. The pointer moves the cut."
        )
        axes = lab.axes(description, 370, 300, xlim=(-reach, reach), ylim=(0, max_density))
        axes.set(xlabel=_("score z"), ylabel=_("density"))
        axes.locator_params("x", nbins=6)
        self._densities = CutDensities(axes, (_("signal"), _("background")))
        legend_above(axes, 2)
        self.density_axes = axes

    def _add_roc_curve(self, lab: Lab) -> None:
        description = _("The ROC curve: efficiency against α for every cut, with a dot for yours.")
        axes = lab.axes(description, 285, 300)
        frame_roc(axes)
        self._roc_curve = moving_line(axes, linewidth=1.4, label=_("all single cuts"))
        self._working_point = moving_marks(axes, color=GREEN, markersize=10, label=_("yours"))
        legend_above(axes, 1)

    def _describe_purity(self, efficiency: float, alpha: float, share: float) -> str:
        if efficiency == 0 and alpha == 0:
            return _("Nothing is kept, so there is no purity.")
        purity = self._purity(efficiency=efficiency, alpha=alpha, share=share)
        return fill(_("Purity {purity}."), purity=bold(percent(purity)))


def _expected_counts(efficiency: float, alpha: float, share: float) -> _ConfusionMatrix:
    signal = round(Tally.EVENTS * share)
    background = Tally.EVENTS - signal
    signal_kept = round(signal * efficiency)
    background_kept = round(background * alpha)
    return _ConfusionMatrix(
        signal_kept=signal_kept,
        background_kept=background_kept,
        signal_rejected=signal - signal_kept,
        background_rejected=background - background_kept,
    )


def _table_of(counts: _ConfusionMatrix) -> str:
    kept = (
        _("kept:"),
        fill(_("{n} signal,"), n=bold(counts.signal_kept)),
        fill(_("{n} background (type I errors)"), n=bold(counts.background_kept)),
    )
    rejected = (
        _("rejected:"),
        fill(_("{n} signal (type II errors),"), n=bold(counts.signal_rejected)),
        fill(_("{n} background"), n=bold(counts.background_rejected)),
    )
    return table([kept, rejected])
