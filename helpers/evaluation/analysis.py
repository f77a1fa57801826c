"""A table's preparation, a classifier and a cut, as one thing."""

import copy
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier, NotFittedError
from helpers.classifiers.inputs import as_features, as_targets
from helpers.datasets.dataset import Dataset
from helpers.datasets.preparation import Preparation
from helpers.datasets.splitting import rarer_count, rarer_count_without_copies
from helpers.evaluation.cuts import Validation
from helpers.language import _
from helpers.tables.encoding import Encoding
from helpers.tables.later_tables import Rows, as_sheet_or_features
from helpers.tables.options import Options
from helpers.tables.sheet import Sheet

# If the rarer class has a smaller share, the score 0 means something else to each method.
BALANCED_SHARE = 0.4
MIN_ROWS_FOR_A_CUT = 5  # of the rarer class


@dataclass(eq=False)
class Analysis:
    """A table's preparation, a classifier and a cut, which are all learnt from training rows.

    Without `alpha` and `efficiency`, the cut gets equal shares of both classes wrong. If the
    classes are about equally common, or one has under five rows, it is simply 0.

    Parameters
    ----------
    model : Classifier
        The method. It is copied, and stays as it is.
    rank_normalize : bool
        Give each feature a Gaussian's shape, which helps with long tails.
    alpha : float, optional
        Choose the cut so that it keeps this share of the background.
    efficiency : float, optional
        Choose the cut so that it keeps this share of the signal.
    seed : int or None
        Fixes the folds on which the cut is chosen.

    Attributes
    ----------
    model_ : Classifier
        The fitted copy of `model`.
    cut_ : float
        Rows that score above it count as signal.
    """

    model: Classifier
    _keywords: KW_ONLY
    rank_normalize: bool = False
    alpha: float | None = None
    efficiency: float | None = None
    seed: int | None = 0

    def fit(self, data: Dataset) -> Self:
        """Learn from the training rows in `data`, and return the analysis."""
        fitted = self.fitted_without_cut(data)
        if self.alpha is not None or self.efficiency is not None or _is_lopsided(data):
            fitted.cut_ = self._cut(fitted.validate(data))
        vars(self).update(vars(fitted))  # only now, so that an interrupted fit changes nothing
        return self

    def fitted_without_cut(self, data: Dataset) -> Self:
        """Return a copy that has learnt from `data`, and whose cut is 0."""
        fitted = copy.copy(self)
        fitted._learn(data)
        return fitted

    def validate(self, training: Dataset) -> Validation:
        """Return out-of-fold scores for the `training` rows, from which the analysis has learnt."""
        X, t = checked_rows(training)
        return Validation.of(self.model_, self.preparation_.apply(X), t, self.seed)

    def _learn(self, data: Dataset) -> None:
        self._check_settings()
        X, t = checked_rows(data)
        self.preparation_ = Preparation.learn(X, self.rank_normalize)
        self.model_ = copy.deepcopy(self.model).fit(self.preparation_.apply(X), t)
        self.cut_ = 0.0
        self.feature_names_ = data.feature_names
        self.classes_ = (data.background, data.signal)
        if data.encoding and data.encoding.feature_names() == data.feature_names:
            self.encoding_ = data.encoding
        else:
            self.encoding_ = Encoding.of_plain_numbers(data.feature_names)

    def _cut(self, validation: Validation) -> float:
        if self.alpha is not None:
            return validation.cut_for_alpha(self.alpha)
        if self.efficiency is not None:
            return validation.cut_for_efficiency(self.efficiency)
        return validation.cut_of_equal_errors()

    def scores(self, rows: Rows, **reading: Any) -> Array:
        """Return the rows' scores, where larger means signal. `apply` explains the parameters."""
        return self._scores(self._features(self._opened(rows, reading), []))

    def apply(self, rows: Rows, **reading: Any) -> pd.DataFrame:
        """Return a score and a verdict for each row.

        Parameters
        ----------
        rows : path, DataFrame, Dataset or array
            The new rows. They are read in the way that was learnt from the first table, and
            columns with names are found by name.
        **reading
            For a file: `header`, `separator`, `decimal` and `sheet`, as in `read_table`.

        Returns
        -------
        DataFrame
            It has the columns "score" and "verdict"; "gaps", if any were filled; and "line", if
            lines of a file were passed over. Its `attrs["notes"]` tell what was done to the rows.
        """
        table = self._opened(rows, reading)
        notes: list[str] = []
        X = self._features(table, notes)
        scores = self._scores(X)
        verdicts = np.take(self.classes_, (scores > self.cut_).astype(int))
        index = rows.index if isinstance(rows, pd.DataFrame) else None
        results = pd.DataFrame({"score": scores, "verdict": verdicts}, index=index)
        gaps = np.isnan(X[:, self.encoding_.first_places()]).sum(axis=1)
        if gaps.any():
            results["gaps"] = gaps
        is_file = not isinstance(rows, Dataset | pd.DataFrame)
        if is_file and isinstance(table, Sheet) and (np.diff(table.lines) > 1).any():
            results["line"] = table.lines
        results.attrs["notes"] = notes
        return results

    def require_fitted(self) -> None:
        """Raise an error unless `fit` has been called."""
        if not hasattr(self, "model_"):
            raise NotFittedError(_("This analysis is not fitted yet. Call fit(data) first."))

    def _opened(self, rows: Rows, reading: dict[str, Any]) -> Sheet | ArrayLike:
        self.require_fitted()
        return as_sheet_or_features(self.encoding_, rows, Options.of(reading))

    def _features(self, table: Sheet | ArrayLike, notes: list[str]) -> Array:
        if isinstance(table, Sheet):
            notes += table.notes
            return as_features(self.encoding_.apply(table, notes), gaps=True)
        X = as_features(table, gaps=True)
        if X.shape[1] != len(self.feature_names_):
            message = _("The model was fitted on {fitted} features, but X has {given}.")
            raise ValueError(message.format(fitted=len(self.feature_names_), given=X.shape[1]))
        return self.encoding_.without_placeholders(X, notes)

    def _scores(self, X: Array) -> Array:
        return self.model_.decision_function(self.preparation_.apply(X))

    def _check_settings(self) -> None:
        share = settings.proportion() | settings.one_of(None)
        model = settings.instance(Classifier, "SVM()")
        rules = {
            "model": model,
            "rank_normalize": settings.switch(),
            "alpha": share,
            "efficiency": share,
            "seed": settings.seed(),
        }
        settings.check(vars(self), rules)
        if self.alpha is not None and self.efficiency is not None:
            raise ValueError(_("Give either alpha or efficiency: a cut cannot obey both."))


def _is_lopsided(data: Dataset) -> bool:
    X, t = checked_rows(data)
    is_rare = rarer_count(t) < BALANCED_SHARE * len(t)
    return is_rare and rarer_count_without_copies(X, t) >= MIN_ROWS_FOR_A_CUT


def checked_rows(data: Dataset) -> tuple[Array, Array]:
    """Return the features and the targets of `data`, or say what is wrong with them."""
    if not isinstance(data, Dataset):
        message = _("data must be a data set, such as helpers.load gives, but is a {kind}.")
        raise ValueError(message.format(kind=type(data).__name__))
    X = as_features(data.X, gaps=True)
    classes, t = as_targets(data.t, len(X))
    if classes.tolist() != [-1, 1]:
        raise ValueError(_("t must be +1 for the signal and -1 for the background."))
    return X, t
