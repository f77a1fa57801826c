"""One method on one split of a table: prepare, fit, validate, and then measure."""

import copy
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.base import Classifier
from helpers.classifiers.likelihood import LikelihoodRatio
from helpers.classifiers.svm import SVM
from helpers.datasets.copies import effective_rows
from helpers.datasets.dataset import Dataset
from helpers.evaluation.analysis import Analysis
from helpers.evaluation.curves import Roc, auc, roc
from helpers.evaluation.cuts import Validation
from helpers.evaluation.intervals import auc_error
from helpers.evaluation.training_rows import TrainingRows
from helpers.evaluation.tuning import Tuned
from helpers.language import _, with_thousands
from helpers.work import Work

# A kernel method's time grows faster than its rows, so it gets fewer of them.
MAX_ROWS = 50_000
MAX_KERNEL_ROWS = 6000


@dataclass(eq=False, frozen=True)
class Trial:
    """One method that has been trained and validated, and the rows that can test it.

    Attributes
    ----------
    analysis : Analysis
        The fitted method, with the cut 0.
    training, test : Dataset
        The rows that it has learnt from, and those that it has not seen.
    validation : Validation
        Its scores for the training rows, in sample and out of fold.
    seconds : float
        The time of the fit.
    most_rows, available : int
        How many training rows the method may take, and how many there were.
    """

    analysis: Analysis
    training: Dataset
    test: Dataset
    validation: Validation
    seconds: float
    most_rows: int
    available: int

    @classmethod
    def run(
        cls,
        model: Classifier,
        training: Dataset,
        test: Dataset,
        rank_normalize: bool = False,
        seed: int | None = 0,
    ) -> Work[Self]:
        """Fit and validate a copy of a model.

        Parameters
        ----------
        model : Classifier
            It stays as it is.
        training, test : Dataset
            The rows to learn from, and those that are only kept for later.
        rank_normalize : bool
            Give each feature a Gaussian's shape first.
        seed : int or None
            Fixes the folds, and the rows that are dropped if there are too many.
        """
        most_rows = _most_rows(model)
        used = training.thin(most_rows, seed)
        start = time.perf_counter()
        rows = TrainingRows.prepare(used, rank_normalize)
        fitted = yield from copy.deepcopy(model).fit_steps(rows.X, rows.t)
        seconds = time.perf_counter() - start
        validation = yield from Validation.of(fitted, rows.X, rows.t, seed)
        analysis = Analysis(model, rank_normalize=rank_normalize, seed=seed)
        analysis.adopt(rows, fitted, cut=0.0)
        return cls(analysis, used, test, validation, seconds, most_rows, len(training.t))

    @property
    def on_training(self) -> tuple[Array, Array]:
        """The targets and the scores of the training rows."""
        return self.training.t, self.validation.training_scores

    @cached_property
    def on_test(self) -> tuple[Array, Array]:
        """The targets and the scores of the test rows."""
        return self.test.t, self.analysis.scores(self.test.X)

    @cached_property
    def test_curve(self) -> Roc:
        """The ROC curve on the test rows."""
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
        notes.append(
            _("{used} of {rows} rows").format(
                used=with_thousands(used), rows=with_thousands(available)
            )
        )
    if isinstance(model, SVM) and not model.converged_:
        notes.append(_("not converged"))
    return ", ".join(notes)
