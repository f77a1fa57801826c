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


def rates_out_of_fold(project: Project) -> tuple[float, float]:
    """Return the efficiency and α of the `project`'s cut."""
    validation = project.chosen_trial().validation
    is_kept = validation.scores > project.cut()
    return float(is_kept[validation.t > 0].mean()), float(is_kept[validation.t < 0].mean())


def counts_on_test(project: Project) -> list[tuple[int, int]]:
    """Return for the signal and the background how many test rows pass the cut, and of how many."""
    t, scores = project.chosen_trial().on_test
    is_kept = scores > project.cut()
    return [(int(is_kept[rows].sum()), int(rows.sum())) for rows in (t > 0, t < 0)]


def rates_on_test(project: Project) -> list[Estimate]:
    """Return the efficiency and α of the `project`'s cut."""
    repeats = project.chosen_trial().repeats
    return [Estimate(k / n, *share_interval(k, n, repeats)) for k, n in counts_on_test(project)]


def auc_on_test(project: Project) -> Estimate:
    """Return the AUC of the `project`'s chosen method."""
    trial = project.chosen_trial()
    return Estimate(auc(*trial.on_test), *auc_interval(*trial.on_test, trial.repeats))


def purity_on_test(project: Project, share: Any) -> Estimate:
    """Return the purity for a signal of this `share`. The low end takes the worst of both rates."""
    efficiency, alpha = rates_on_test(project)
    return Estimate(
        purity(efficiency.measured, alpha.measured, share),
        purity(efficiency.low, alpha.high, share),
        purity(efficiency.high, alpha.low, share),
    )


def purity(efficiency: float, alpha: float, share: Any) -> Any:
    """Return the purity at an `efficiency`, an `alpha` and a `share`, or NaN if nothing is kept."""
    signal = np.float64(efficiency) * share
    background = np.float64(alpha) * (1 - share)
    with np.errstate(invalid="ignore"):
        return signal / (signal + background)
