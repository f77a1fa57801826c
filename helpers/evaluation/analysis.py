"""A table's preparation, a classifier and a cut, as one thing."""

import copy
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers import settings
from helpers.classifiers.base import Classifier
from helpers.classifiers.errors import NotFittedError
from helpers.classifiers.inputs import as_features
from helpers.datasets.dataset import Dataset
from helpers.datasets.splitting import rarer_count, rarer_count_without_copies
from helpers.evaluation.cuts import Validation
from helpers.evaluation.training_rows import TrainingRows
from helpers.language import _
from helpers.progress import finish_with_bar
from helpers.tables.encoding import Encoding
from helpers.tables.later_tables import Rows, as_sheet_or_features
from helpers.tables.options import Options
from helpers.tables.sheet import Sheet
from helpers.work import Work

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
        """Learn the preparation, the model and the cut, and return the analysis.

        Parameters
        ----------
        data : Dataset
            The training rows.
        """
        return finish_with_bar(self.fit_steps(data))

    def fit_steps(self, data: Dataset) -> Work[Self]:
        """Fit to `data` as `fit` does, but as a generator that can be paused at every step."""
        self._check_settings()
        rows = TrainingRows.prepare(data, self.rank_normalize)
        model = yield from copy.deepcopy(self.model).fit_steps(rows.X, rows.t)
        cut = 0.0
        if self.alpha is not None or self.efficiency is not None or _is_imbalanced(rows):
            validation = yield from Validation.of(model, rows.X, rows.t, self.seed)
            cut = self._cut(validation)
        self.adopt(rows, model, cut)  # only now, so that an interrupted fit changes nothing
        return self

    def adopt(self, rows: TrainingRows, model: Classifier, cut: float) -> None:
        """Count as fitted, with parts that have been learnt elsewhere.

        Parameters
        ----------
        rows : TrainingRows
            The training rows, and their preparation.
        model : Classifier
            It has been fitted to those rows.
        cut : float
            Rows that score above it count as signal.
        """
        data = rows.data
        self.preparation_ = rows.preparation
        self.model_ = model
        self.cut_ = cut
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
        """Return a score for each row. Larger means signal.

        Parameters
        ----------
        rows : path, DataFrame, Dataset or array
            The new rows. They are read in the way that was learnt from the first table.
        **reading
            For a file: `header`, `separator`, `decimal` and `sheet`, as in `read_table`.
        """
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


def _is_imbalanced(rows: TrainingRows) -> bool:
    is_rare = rarer_count(rows.t) < BALANCED_SHARE * len(rows.t)
    return is_rare and rarer_count_without_copies(rows.X, rows.t) >= MIN_ROWS_FOR_A_CUT
