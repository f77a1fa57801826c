"""One method on one sample of a known distribution, judged against the true densities."""

from functools import lru_cache
from typing import Any

from helpers.classifiers.base import Classifier
from helpers.datasets.densities import DISTRIBUTIONS, distribution
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.curves import Roc
from helpers.evaluation.exact import Integral
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.work import Work

CELLS = 100  # enough for three digits of an AUC


def distribution_menu(lab: Lab) -> Any:
    names = {_(label): name for name, (label, _make) in DISTRIBUTIONS.items()}
    return lab.choice(_("distribution"), names, "unequal")


@lru_cache(maxsize=4)
def truth(
    name: str, overlap: float, cells: int = CELLS, reach: float | None = None
) -> tuple[Integral, Roc]:
    """The grid, and the Neyman-Pearson bound."""
    integral = Integral(distribution(name, overlap), cells, reach)
    return integral, integral.roc(integral.log_ratio)


def trial(
    method: str, name: str, overlap: float, rows: int, seed: int
) -> Work[tuple[Classifier, Roc]]:
    """The model as `compare` would train it, and its exact ROC curve."""
    X, t = distribution(name, overlap).draw(rows, seed)
    model = yield from usual_methods(seed)[method].fit_steps(X, t)
    integral = truth(name, overlap)[0]
    return model, integral.roc(model.decision_function(integral.places))
