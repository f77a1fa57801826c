"""k-fold cross-validation, in which each row validates once."""

import numpy as np
from numpy.typing import ArrayLike

from helpers.arrays import Array
from helpers.classifiers.base import Classifier
from helpers.classifiers.inputs import as_features, as_targets
from helpers.classifiers.validation import fit_on_folds
from helpers.progress import finish_with_bar


def cross_validate(
    model: Classifier, X: ArrayLike, y: ArrayLike, folds: int = 5, seed: int | None = 0
) -> Array:
    """Return the accuracy on each fold, of a copy of the model that is fitted to the other folds.

    Parameters
    ----------
    model : Classifier
        It stays as it is.
    X : array of shape (rows, features)
        The features.
    y : array of shape (rows,)
        The labels, of two classes.
    folds : int
        The number of folds. Each gets the same mix of classes, and a row stays with its copies.
    seed : int or None
        Fixes which rows go into which fold.
    """
    features = as_features(X)
    _classes, t = as_targets(y, len(features))
    accuracies = []
    for held_out, fitted in finish_with_bar(fit_on_folds(model, features, t, folds, seed)):
        accuracies.append(fitted.score(features[held_out], t[held_out]))
    return np.array(accuracies)


def out_of_fold(
    model: Classifier, X: ArrayLike, y: ArrayLike, folds: int = 5, seed: int | None = 0
) -> Array:
    """Return a score for each row, from a copy of the model that has not learnt from that row.

    Parameters
    ----------
    model : Classifier
        It stays as it is.
    X : array of shape (rows, features)
        The features.
    y : array of shape (rows,)
        The labels, of two classes.
    folds : int
        The number of folds. Each gets the same mix of classes, and a row stays with its copies.
    seed : int or None
        Fixes which rows go into which fold.
    """
    features = as_features(X)
    _classes, t = as_targets(y, len(features))
    scores = np.empty(len(features))
    for held_out, fitted in finish_with_bar(fit_on_folds(model, features, t, folds, seed)):
        scores[held_out] = fitted.decision_function(features[held_out])
    return scores
