"""The lab `working_point`: drag a cut through the scores of real data."""

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers.neuron import Neuron
from helpers.datasets.catalogue import biopsies
from helpers.evaluation.curves import Roc, roc
from helpers.evaluation.folds import out_of_fold
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.language import _
from helpers.lessons.shared.cut_lab import CutView, ScoreDistribution
from helpers.plots.scores import histogram_outline

BINS = 40
SHARE_IN_VIEW = 0.97  # of the scores, roughly, so that a few outliers do not stretch the axis


def working_point(t: ArrayLike | None = None, scores: ArrayLike | None = None) -> Lab:
    """Show what a cut on a classifier's scores keeps of each class.

    The pictures are the two histograms, the ROC curve, and 1,000 events sorted by the cut. The
    read-out gives α, β, the efficiency and the purity. Without arguments, the lab shows a neuron's
    out-of-fold scores for the biopsies.

    Parameters
    ----------
    t : array of shape (rows,), optional
        The targets: +1 for the signal and -1 for the background. Both must occur.
    scores : array of shape (rows,), optional
        One finite number for each row, higher for the signal. Give it together with `t`.
    """
    if t is None and scores is None:
        training, _test = biopsies().split()
        t = training.t
        scores = out_of_fold(Neuron(), training.X, training.t)
    targets = np.asarray(t)
    z = np.asarray(scores)
    curve = roc(targets, z)  # first of all, because it says what is wrong with bad arguments
    reach = _axis_reach(z)
    histograms = _histograms(targets, z, curve, reach)

    lab = Lab(_("Choose a working point"))
    cut = lab.slider(_("keep above"), -reach, reach, 0, step=reach / 100)
    percent_in_data = round(100 * np.mean(targets > 0))
    first_percent = int(np.clip(percent_in_data, 1, 99))
    signal_percent = lab.slider(_("signal's share, in %"), 1, 99, first_percent, step=1)
    tallest_bin = max(histograms.f.max(), histograms.g.max())
    view = CutView(lab, reach, max_density=1.08 * tallest_bin)

    def drag(pointer: Pointer) -> None:
        x, _y = pointer.position
        cut.value = x

    lab.on_pointer(view.density_axes, drag)

    @lab.draw
    def draw() -> str:
        return view.update(histograms, cut.value, np.inf, signal_percent.value / 100)

    return lab


def _axis_reach(scores: Array) -> float:
    """Return a number of one significant digit, within which most `scores` lie around 0."""
    reach = np.quantile(np.abs(scores), SHARE_IN_VIEW)
    if reach == 0:
        return 1.0
    return float(f"{reach:.1g}")


def _histograms(t: Array, scores: Array, curve: Roc, reach: float) -> ScoreDistribution:
    signal_scores = scores[t > 0]
    background_scores = scores[t < 0]

    def shares_above(cut: float) -> tuple[float, float]:
        alpha = float(np.mean(background_scores > cut))
        efficiency = float(np.mean(signal_scores > cut))
        return alpha, efficiency

    edges = np.linspace(-reach, reach, BINS + 1)
    z, f = histogram_outline(signal_scores, edges)
    _same_z, g = histogram_outline(background_scores, edges)
    return ScoreDistribution(z, f, g, shares_above, curve.alpha, curve.efficiency)
