"""Choose a cut for a fitted model, without looking at any test row."""

from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist
from typing import Self

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.base import Classifier
from helpers.classifiers.validation import fit_on_folds
from helpers.datasets.splitting import rarer_count_without_copies, thin_rows
from helpers.evaluation.curves import Roc, roc
from helpers.language import _
from helpers.work import Work

FOLDS = 5
ENOUGH_ROWS = 1000  # validation rows of each class, after which the other folds are spared
MAX_REFERENCE_ROWS = 2000  # on which two models' scales are compared
MAX_EXTRAPOLATION = 10  # a cut aims at no less than a tenth of the share that one row stands for


@dataclass(eq=False, frozen=True)
class Validation:
    """Out-of-fold scores, on the scale of the model that has learnt from all training rows.

    That model's scores for its own rows are too good to choose a cut with. Copies that are fitted
    on folds give honest scores, but each copy has an offset and a spread of its own.

    Attributes
    ----------
    t, scores : arrays of shape (rows,)
        The targets and the scores of the rows that have been held out.
    training_scores, training_curve : array, Roc
        The model's own scores for all its training rows, and their ROC curve.
    """

    t: Array
    scores: Array
    training_scores: Array
    training_curve: Roc

    @classmethod
    def of(cls, model: Classifier, X: Array, t: Array, seed: int | None) -> Work[Self]:
        """Validate a `model` that has been fitted to `X` and `t`. The `seed` fixes the folds."""
        rarer = rarer_count_without_copies(X, t)
        if rarer < 2:
            raise ValueError(_("Choosing a cut needs at least 2 training rows of each class."))
        own_scores = model.decision_function(X)
        reference = thin_rows(t, MAX_REFERENCE_ROWS, seed)
        targets = []
        scores = []
        folds = yield from fit_on_folds(
            model.with_chosen_settings(), X, t, min(FOLDS, rarer), seed, ENOUGH_ROWS
        )
        for held_out, copy in folds:
            shared = reference[~held_out[reference]]  # both models have learnt from these
            copy_scores = copy.decision_function(X[shared])
            slope, offset = _matching_line(copy_scores, own_scores[shared])
            scores.append(slope * copy.decision_function(X[held_out]) + offset)
            targets.append(t[held_out])
        return cls(np.concatenate(targets), np.concatenate(scores), own_scores, roc(t, own_scores))

    @cached_property
    def curve(self) -> Roc:
        """The out-of-fold ROC curve."""
        return roc(self.t, self.scores)

    def cut_for_alpha(self, alpha: float) -> float:
        """Return the cut that is expected to keep the share `alpha` of new background rows."""
        if alpha == 1:
            return -np.inf
        cut = _expected_cut(self.scores[self.t < 0], alpha, self._spread)
        # Where many rows share one score, rounding must not decide which side they all fall on.
        return max(cut, self.training_curve.cut_for(alpha=alpha))

    def cut_for_efficiency(self, efficiency: float) -> float:
        """Return the cut that is expected to keep the share `efficiency` of new signal rows."""
        if efficiency == 0:
            return np.inf
        cut = -_expected_cut(-self.scores[self.t > 0], 1 - efficiency, self._spread)
        just_below = float(np.nextafter(cut, -np.inf))
        return min(just_below, self.training_curve.cut_for(efficiency=efficiency))

    def cut_of_equal_errors(self) -> float:
        """Return the cut that gets as large a share of the signal wrong as of the background."""
        larger_error = np.maximum(1 - self.curve.efficiency, self.curve.alpha)
        return float(self.curve.cuts[larger_error.argmin()])

    @cached_property
    def _spread(self) -> float:
        """The standard deviation of the scores within a class, pooled over both classes."""
        signal = self.scores[self.t > 0]
        background = self.scores[self.t < 0]
        squares = len(signal) * signal.var() + len(background) * background.var()
        return float(np.sqrt(squares / (len(self.t) - 2)))


def _matching_line(scores: Array, wanted: Array) -> tuple[float, float]:
    """The slope and the offset that give `scores` the mean and the spread of `wanted`."""
    spread = scores.std(dtype=float)
    slope = wanted.std(dtype=float) / spread if np.ptp(scores) > 0 else 1.0
    return float(slope), float(wanted.mean(dtype=float) - slope * scores.mean(dtype=float))


def _expected_cut(scores: Array, share: float, spread: float) -> float:
    """The cut above which this share of new scores is expected.

    On average, a share of k / (n + 1) lies above the k-th highest of n scores. For a smaller share
    than 1 / (n + 1), the cut moves beyond the highest score, as far as a Gaussian tail requires.
    """
    cut = float(np.quantile(scores, 1 - share, method="weibull"))
    resolution = 1 / (len(scores) + 1)
    if share >= resolution:
        return cut
    aim = max(share, resolution / MAX_EXTRAPOLATION)
    return cut + spread * (NormalDist().inv_cdf(resolution) - NormalDist().inv_cdf(aim))
