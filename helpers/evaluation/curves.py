"""The ROC curve: the efficiency against α, for every cut on a score."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array, Mask
from helpers.classifiers import settings
from helpers.classifiers.inputs import as_targets
from helpers.language import _


class Roc(NamedTuple):
    """Above `cuts[k]` lie `alpha[k]` of the background, and `efficiency[k]` of the signal."""

    cuts: Array
    alpha: Array
    efficiency: Array

    @classmethod
    def of(cls, scores: Array, signal: Array | Mask, background: Array | Mask) -> Self:
        """Return the curve of `scores` that each stand for so much `signal` and `background`."""
        order = np.argsort(-scores)
        ranked = scores[order]
        ends = np.append(np.flatnonzero(ranked[1:] < ranked[:-1]), -1)  # equal scores go together
        alpha = np.append(0, background[order].cumsum()[ends])
        efficiency = np.append(0, signal[order].cumsum()[ends])
        above = ranked[ends[:-1]]
        below = ranked[ends[:-1] + 1]
        midway = above / 2 + below / 2
        cuts = np.concatenate([[np.inf], np.where(midway < above, midway, below), [-np.inf]])
        return cls(cuts, alpha / alpha[-1], efficiency / efficiency[-1])

    @property
    def auc(self) -> float:
        """The area under the curve."""
        return float(np.trapezoid(self.efficiency, self.alpha))

    def efficiency_at(self, alpha: float) -> float:
        """Return the highest efficiency of a cut that keeps at most `alpha` of the background."""
        return float(self.efficiency[self._last_within(alpha)])

    def cut_for(self, *, alpha: float | None = None, efficiency: float | None = None) -> float:
        """Return the cut for a working point. Give one of the two parameters.

        Parameters
        ----------
        alpha : float, optional
            Take the loosest cut that keeps at most this share of the background.
        efficiency : float, optional
            Take the tightest cut that keeps at least this share of the signal.
        """
        if alpha is not None and efficiency is None:
            return float(self.cuts[self._last_within(alpha)])
        if alpha is not None or efficiency is None:
            raise ValueError(_("Give either alpha or efficiency: a cut cannot obey both."))
        settings.check({"efficiency": efficiency}, {"efficiency": settings.proportion()})
        return float(self.cuts[np.searchsorted(self.efficiency, efficiency)])

    def cut_of_least_error(self, share: float) -> float:
        """Return the cut of fewest mistakes, if the signal makes up this `share` of the rows."""
        errors = share * (1 - self.efficiency) + (1 - share) * self.alpha
        return float(self.cuts[errors.round(12).argmin()])

    def _last_within(self, alpha: float) -> int:
        settings.check({"alpha": alpha}, {"alpha": settings.proportion()})
        return int(np.searchsorted(self.alpha, alpha, side="right")) - 1


def roc(t: ArrayLike, scores: ArrayLike) -> Roc:
    """Return the ROC curve of some scores.

    Parameters
    ----------
    t : array of shape (rows,)
        +1 for the signal and -1 for the background, so that the signal is never a guess.
    scores : array of shape (rows,)
        Larger scores stand for the signal.

    Returns
    -------
    Roc
        It has the arrays `cuts`, `alpha` and `efficiency`, the number `auc`, and the methods
        `efficiency_at` and `cut_for`.
    """
    is_signal, values = checked_scores(t, scores)
    if not np.array_equal(t, np.where(is_signal, 1, -1)):
        raise ValueError(_("t must be +1 for the signal and -1 for the background."))
    return Roc.of(values, is_signal, ~is_signal)


def auc(t: ArrayLike, scores: ArrayLike) -> float:
    """Return the area under the ROC curve.

    It is the chance that a signal row scores higher than a background row. A tie counts half.

    Parameters
    ----------
    t : array of shape (rows,)
        The labels. The later one in sort order is the signal.
    scores : array of shape (rows,)
        Larger scores stand for the signal.
    """
    is_signal, values = checked_scores(t, scores)
    return Roc.of(values, is_signal, ~is_signal).auc


def checked_scores(t: ArrayLike, scores: ArrayLike) -> tuple[Mask, Array]:
    """Return which of the labels `t` are the later one, and the `scores` as finite floats."""
    values = np.asarray(scores)
    if values.dtype.kind not in "biuf" or values.ndim != 1 or not values.size:
        raise ValueError(_("The scores must be a flat list of numbers, with one for each row."))
    if values.shape != np.shape(t):
        message = _("There are {scores} scores, but the labels have shape {shape}.")
        raise ValueError(message.format(scores=len(values), shape=np.shape(t)))
    finite = np.isfinite(values)
    if not finite.all():
        message = _("The score of row {row} is NaN or infinite.")
        raise ValueError(message.format(row=finite.argmin()))
    return as_targets(t, len(values))[1] > 0, values.astype(float)
