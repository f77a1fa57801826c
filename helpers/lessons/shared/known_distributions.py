"""Distributions with known densities: their menu, their best classifier, and exact ROC curves."""

from functools import lru_cache
from typing import Any, NamedTuple

from helpers.classifiers.base import Classifier
from helpers.datasets.densities import DISTRIBUTIONS, distribution
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.curves import Roc
from helpers.evaluation.exact import Integral
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.work import Work

CELLS = 100  # enough for three digits of an AUC


class Optimum(NamedTuple):
    """The true densities on a `grid`, and the ROC curve of f/g: the Neyman-Pearson `bound`."""

    grid: Integral
    bound: Roc


class TrainedModel(NamedTuple):
    """A fitted `model`, and its exact ROC `curve`."""

    model: Classifier
    curve: Roc


def distribution_menu(lab: Lab) -> Any:
    """Add a menu to the `lab`, and return it. Its value is the name of a distribution."""
    names = {_(label): name for name, (label, _make) in DISTRIBUTIONS.items()}
    return lab.choice(_("distribution"), names, "unequal")


@lru_cache(maxsize=4)
def optimum(name: str, overlap: float, cells: int = CELLS, reach: float | None = None) -> Optimum:
    """Return the best that any classifier can do on a distribution.

    Parameters
    ----------
    name : str
        One of the keys of `DISTRIBUTIONS`.
    overlap : float
        Multiplies every standard deviation of the distribution.
    cells : int
        The number of the grid's cells along each feature.
    reach : float, optional
        The grid runs from -reach to +reach. By default, it just holds both classes.
    """
    grid = Integral(distribution(name, overlap), cells, reach)
    return Optimum(grid, bound=grid.roc(grid.log_ratio))


def train_on_sample(
    method: str, name: str, overlap: float, rows: int, seed: int
) -> Work[TrainedModel]:
    """Train a method as `compare` would, and measure it on the true densities.

    Parameters
    ----------
    method : str
        One of the keys of `usual_methods`.
    name : str
        One of the keys of `DISTRIBUTIONS`.
    overlap : float
        Multiplies every standard deviation of the distribution.
    rows : int
        The size of the training sample.
    seed : int
        Fixes the sample, and the method's random choices.
    """
    X, t = distribution(name, overlap).draw(rows, seed)
    model = yield from usual_methods(seed)[method].fit_steps(X, t)
    grid = optimum(name, overlap).grid
    scores = model.decision_function(grid.places)
    return TrainedModel(model, curve=grid.roc(scores))
