"""Several methods on one split of one table."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.fisher import Fisher
from helpers.classifiers.likelihood import LikelihoodRatio
from helpers.classifiers.mlp import MLP
from helpers.classifiers.neuron import Neuron
from helpers.classifiers.progress import progress_bar
from helpers.classifiers.rbf import RBFNetwork
from helpers.classifiers.svm import SVM
from helpers.datasets.copies import effective_rows
from helpers.datasets.dataset import Dataset
from helpers.datasets.splitting import rarer_count, rarer_count_without_copies
from helpers.evaluation.analysis import Analysis, checked_rows
from helpers.evaluation.curves import Roc, auc, roc
from helpers.evaluation.cuts import Validation
from helpers.evaluation.intervals import auc_error
from helpers.evaluation.tuning import Tuned
from helpers.language import _

# A kernel method's time grows faster than its rows, so it gets fewer of them.
MAX_ROWS = 50_000
MAX_KERNEL_ROWS = 6000
MIN_CLASS_ROWS = 3  # one to test, and two to choose a cut with


def usual_methods(seed: int | None = 0) -> dict[str, Classifier]:
    """Return the methods that `compare` runs by default, with this `seed`, by their names."""
    return {
        "Neuron": Neuron(seed=seed),
        "Fisher": Fisher(),
        "SVM": Tuned(SVM(balanced=True), seed=seed),
        "MLP": MLP(seed=seed),
        "RBFNetwork": RBFNetwork(seed=seed),
        "LikelihoodRatio": LikelihoodRatio(),
    }


def compare(
    data: Dataset,
    seed: int | None = 0,
    *,
    methods: Mapping[str, Classifier] | None = None,
    alphas: Sequence[float] = (0.05,),
    test_share: float = 1 / 3,
    rank_normalize: bool = False,
) -> pd.DataFrame:
    """Train several methods on the same rows, and measure them on the same test rows.

    The test rows only measure: gaps, scaling, settings and cuts come from the other rows.

    Parameters
    ----------
    data : Dataset
        It is divided by `data.split(test_share, seed)`. Each class needs three rows.
    seed : int or None
        Fixes the split, the folds and the usual methods' random choices.
    methods : dict, optional
        Classifiers by their names. The default is one of each kind.
    alphas : list of float
        For each α, a cut is chosen out of fold and then measured on the test rows.
    test_share : float
        The share of each class that becomes test rows.
    rank_normalize : bool
        Give each feature a Gaussian's shape first.

    Returns
    -------
    DataFrame
        A row for each method. docs/evaluation.md explains the columns.
    """
    _check(methods, alphas, seed)
    training, test = split(data, test_share, seed)
    chosen = methods or usual_methods(seed)
    rows = {}
    text = _("Comparing {bar:30} method {n} of {total}, {elapsed} so far")
    with progress_bar(chosen.items(), len(chosen), text) as each:
        for name, model in each:
            analysis = Analysis(model, rank_normalize=rank_normalize, seed=seed)
            rows[name] = Trial.run(analysis, training, test).row(alphas)
    return pd.DataFrame.from_dict(rows, orient="index")


def split(data: Dataset, test_share: float, seed: int | None) -> tuple[Dataset, Dataset]:
    """Return `data.split(test_share, seed)`, if that leaves enough rows for a comparison."""
    count = rarer_count_without_copies(*checked_rows(data))
    if count < MIN_CLASS_ROWS:
        message = _("A comparison needs {fewest} rows of each class, but one class has {count}.")
        raise ValueError(message.format(fewest=MIN_CLASS_ROWS, count=count))
    training, test = data.split(test_share, seed)
    if rarer_count(test.t) == 0:
        raise ValueError(_("At this test_share, one class gets no test rows."))
    return training, test


@dataclass(eq=False, frozen=True)
class Trial:
    """One method that has been trained and validated, and the rows that can test it.

    Attributes
    ----------
    analysis : Analysis
        The fitted method.
    training : Dataset
        The rows that it has learnt from: at most `most_rows` of the `available` ones.
    """

    analysis: Analysis
    training: Dataset
    test: Dataset
    validation: Validation
    seconds: float
    most_rows: int
    available: int

    @classmethod
    def run(cls, analysis: Analysis, training: Dataset, test: Dataset) -> Self:
        """Fit and validate a copy of the `analysis` on the `training` rows."""
        most = _most_rows(analysis.model)
        used = training.thin(most, analysis.seed)
        start = time.perf_counter()
        fitted = analysis.fitted_without_cut(used)
        seconds = time.perf_counter() - start
        return cls(fitted, used, test, fitted.validate(used), seconds, most, len(training.t))

    @cached_property
    def on_training(self) -> tuple[Array, Array]:
        """The targets and the scores of the training rows."""
        return self.training.t, self.analysis.scores(self.training.X)

    @cached_property
    def on_test(self) -> tuple[Array, Array]:
        """The targets and the scores of the test rows."""
        return self.test.t, self.analysis.scores(self.test.X)

    @cached_property
    def test_curve(self) -> Roc:
        return roc(*self.on_test)

    @cached_property
    def repeats(self) -> float:
        """How many test rows are worth one independent row. It is above 1 if there are copies."""
        return len(self.test.t) / effective_rows(self.test.originals())

    @property
    def notes(self) -> str:
        """The chosen settings, and what else a reader of the results should know."""
        return _notes(self.analysis.model_, len(self.training.t), self.available)

    def row(self, alphas: Sequence[float]) -> dict[str, Any]:
        """Return the method's row in the table of `compare`, with cuts for these `alphas`."""
        t, scores = self.on_test
        # Cuts at 0 would not be alike: only some methods allow for the classes' shares.
        signal_share = float(np.mean(t > 0))  # the split gives both sides the same mix
        verdicts = scores > self.validation.curve.cut_of_least_error(signal_share)
        row: dict[str, Any] = {
            "auc": auc(t, scores),
            "auc_error": auc_error(t, scores) * self.repeats**0.5,
            "accuracy": np.mean(verdicts == (t > 0)),
        }
        for alpha in alphas:
            kept = scores > self.validation.cut_for_alpha(alpha)
            row[f"efficiency_{alpha:g}"] = kept[t > 0].mean()
            row[f"alpha_{alpha:g}"] = kept[t < 0].mean()
        return row | {"seconds": self.seconds, "notes": self.notes}


def _most_rows(model: Classifier) -> int:
    inner = (model.model or SVM()) if isinstance(model, Tuned) else model
    return MAX_KERNEL_ROWS if isinstance(inner, SVM | LikelihoodRatio) else MAX_ROWS


def _notes(model: Classifier, used: int, available: int) -> str:
    notes = []
    if isinstance(model, Tuned):
        for name, value in model.chosen_.items():
            notes.append(
                f"{name} = {value:.2g}" if isinstance(value, float) else f"{name} = {value}"
            )
        model = model.model_
    if used < available:
        notes.append(_("{used:,} of {rows:,} rows").format(used=used, rows=available))
    if isinstance(model, SVM) and not model.converged_:
        notes.append(_("not converged"))
    return ", ".join(notes)


def _check(methods: Any, alphas: Any, seed: Any) -> None:
    models = settings.Rule(
        lambda given: (
            isinstance(given, Mapping)
            and len(given) > 0
            and all(isinstance(model, Classifier) for model in given.values())
        ),
        _("a dictionary from names to classifiers"),
    )
    rules = {
        "methods": models | settings.one_of(None),
        "alphas": settings.several(settings.proportion(), fewest=0),
        "seed": settings.seed(),
    }
    settings.check({"methods": methods, "alphas": alphas, "seed": seed}, rules)
