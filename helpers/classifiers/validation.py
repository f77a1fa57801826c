"""Fit copies of a model on folds, and choose its settings by their validation rows."""

import copy
import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from helpers.arrays import Array, Mask
from helpers.classifiers.base import Classifier
from helpers.datasets.splitting import (
    rarer_count,
    rarer_count_without_copies,
    stratified_folds,
    thin_rows,
)
from helpers.language import _
from helpers.work import Progress, Work, as_part_of

TUNING_FOLDS = 3
MAX_TUNING_ROWS = 1500
ENOUGH_FOR_TUNING = 150  # validation rows of each class, after which the other folds are spared
MAX_ACCURACY_LOSS = 0.1


class Fold(NamedTuple):
    """The rows that are `held_out`, and a `model` that is fitted to all the others."""

    held_out: Mask
    model: Classifier


def fit_on_folds(
    model: Classifier, X: Array, t: Array, folds: int, seed: int | None, enough: float = np.inf
) -> Work[list[Fold]]:
    """Fit a copy of a model for each fold.

    Parameters
    ----------
    model : Classifier
        It is copied, and stays as it is.
    X : array of shape (rows, features)
        The features.
    t : array of shape (rows,)
        The targets, -1 or +1.
    folds : int
        The number of folds.
    seed : int or None
        Fixes which rows go into which fold.
    enough : float
        Stop as soon as so many rows of each class have been held out.
    """
    fold_of = stratified_folds(X, t, folds, seed)
    progress = Progress(_("Validating {bar:30} fold {n} of {total}, {elapsed} so far"), folds)
    results = []
    for fold in range(folds):
        held_out = fold_of == fold
        work = copy.deepcopy(model).fit_steps(X[~held_out], t[~held_out])
        fitted = yield from as_part_of(progress, work)
        results.append(Fold(held_out, fitted))
        if rarer_count(t[fold_of <= fold]) >= enough:
            break
    return results


def best_settings(
    model: Classifier, choices: Mapping[str, Sequence[Any]], X: Array, t: Array, seed: int | None
) -> Work[dict[str, Any]]:
    """Return the combination of settings that has the best AUC on validation rows.

    The AUC does not see where the score 0 lies. So a combination is passed over if its verdicts
    are much worse than those of another. Of equally good ones, the first wins.

    Parameters
    ----------
    model : Classifier
        Gives all the other settings. It stays as it is.
    choices : dict
        The values to try, by the names of the settings.
    X : array of shape (rows, features)
        The features.
    t : array of shape (rows,)
        The targets, -1 or +1.
    seed : int or None
        Fixes the rows that are used, and their folds.
    """
    combinations = itertools.product(*choices.values())
    candidates = [dict(zip(choices, values, strict=True)) for values in combinations]
    rows = thin_rows(t, MAX_TUNING_ROWS, seed)
    X = X[rows]
    t = t[rows]
    if len(candidates) == 1 or rarer_count_without_copies(X, t) < TUNING_FOLDS:
        return candidates[0]
    text = _("Tuning {bar:30} settings {n} of {total}, {elapsed} so far")
    progress = Progress(text, len(candidates))
    results = []
    for settings in candidates:
        candidate = copy.deepcopy(model).set_params(**settings)
        result = yield from as_part_of(progress, _validate(candidate, X, t, seed))
        results.append(result)
    aucs, accuracies = np.round(results, 9).T
    has_sound_verdicts = accuracies >= accuracies.max() - MAX_ACCURACY_LOSS
    return candidates[np.argmax(np.where(has_sound_verdicts, aucs, -1))]


def _validate(model: Classifier, X: Array, t: Array, seed: int | None) -> Work[Array]:
    """The AUC and the balanced accuracy, as means over the folds."""
    results = []
    folds = yield from fit_on_folds(model, X, t, TUNING_FOLDS, seed, ENOUGH_FOR_TUNING)
    for held_out, fitted in folds:
        scores = fitted.decision_function(X[held_out])
        signal = scores[t[held_out] > 0]
        background = scores[t[held_out] < 0]
        auc = share_below(background, signal).mean()
        accuracy = (np.mean(signal > 0) + np.mean(background <= 0)) / 2
        results.append((auc, accuracy))
    return np.asarray(np.mean(results, axis=0))


def share_below(others: Array, scores: Array) -> Array:
    """Return for each of the `scores` the share of the `others` below it. A tie counts half."""
    ordered = np.sort(others)
    below = np.searchsorted(ordered, scores, side="left")
    not_above = np.searchsorted(ordered, scores, side="right")
    return np.asarray((below + not_above) / (2 * len(ordered)))
