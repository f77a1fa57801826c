"""What a project's chosen method and cut achieve, out of fold and on the test rows."""

from typing import Any, NamedTuple

import numpy as np

from helpers.evaluation.curves import auc
from helpers.evaluation.intervals import auc_interval, share_interval
from helpers.lessons.l18_your_own_data.project import Project


class Estimate(NamedTuple):
    """A `measured` number or array, and the ends of its 95 % confidence interval."""

    measured: Any
    low: Any
    high: Any


class Count(NamedTuple):
    """How many rows of a class are `kept` by the cut, and the `total` number of its rows."""

    kept: int
    total: int


def rates_out_of_fold(project: Project) -> tuple[float, float]:
    """Return the efficiency and α of the `project`'s cut, out of fold."""
    validation = project.chosen_trial().validation
    is_kept = validation.scores > project.cut()
    efficiency = float(is_kept[validation.t > 0].mean())
    alpha = float(is_kept[validation.t < 0].mean())
    return efficiency, alpha


def counts_on_test(project: Project) -> tuple[Count, Count]:
    """Return how many test rows pass the `project`'s cut, in the signal and in the background."""
    t, scores = project.chosen_trial().on_test
    is_kept = scores > project.cut()
    signal = Count(kept=int(np.sum(is_kept[t > 0])), total=int(np.sum(t > 0)))
    background = Count(kept=int(np.sum(is_kept[t < 0])), total=int(np.sum(t < 0)))
    return signal, background


def rates_on_test(project: Project) -> tuple[Estimate, Estimate]:
    """Return the efficiency and α of the `project`'s cut, on the test rows."""
    repeats = project.chosen_trial().repeats
    signal, background = counts_on_test(project)
    return _share_kept(signal, repeats), _share_kept(background, repeats)


def _share_kept(count: Count, repeats: float) -> Estimate:
    low, high = share_interval(count.kept, count.total, repeats)
    return Estimate(count.kept / count.total, low, high)


def auc_on_test(project: Project) -> Estimate:
    """Return the AUC of the `project`'s chosen method, on the test rows."""
    trial = project.chosen_trial()
    t, scores = trial.on_test
    low, high = auc_interval(t, scores, trial.repeats)
    return Estimate(auc(t, scores), low, high)


def purity_on_test(project: Project, share: Any) -> Estimate:
    """Return the purity of the `project`'s cut on the test rows, for a signal of this `share`.

    The interval's low end takes the worst of both rates, and its high end the best.
    """
    efficiency, alpha = rates_on_test(project)
    return Estimate(
        measured=purity(efficiency.measured, alpha.measured, share),
        low=purity(efficiency.low, alpha.high, share),
        high=purity(efficiency.high, alpha.low, share),
    )


def purity(efficiency: float, alpha: float, share: Any) -> Any:
    """Return the signal's share of the rows that a cut keeps, or NaN if it keeps none.

    Parameters
    ----------
    efficiency, alpha : float
        The shares of the signal and of the background that the cut keeps.
    share : float or array
        The signal's share before the cut.
    """
    # With numpy's floats, 0 / 0 is NaN and not an error.
    signal = np.float64(efficiency) * share
    background = np.float64(alpha) * (1 - share)
    with np.errstate(invalid="ignore"):
        return signal / (signal + background)
