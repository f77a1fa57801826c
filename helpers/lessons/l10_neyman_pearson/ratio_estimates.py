"""Estimate f/g for two Gaussians in many dimensions, with a histogram or with an MLP."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.likelihood import Histogram
from helpers.classifiers.mlp import MLP
from helpers.datasets.densities import Distribution, Mixture
from helpers.evaluation.curves import auc
from helpers.work import Work, cached_results

DISTANCE = 1.8  # between the two means, for any number of features, so the best AUC is fixed
BEST_AUC = NormalDist().cdf(DISTANCE / np.sqrt(2))
TEST_ROWS = 10_000
# One evenly spaced quantile of the standard Gaussian for each test row of a class.
QUANTILES = np.array([NormalDist().inv_cdf(k / TEST_ROWS) for k in range(1, TEST_ROWS, 2)])

# The picture of a histogram is a slice along the first two features.
SLICE_PIXELS = 120
SLICE_REACH = 2.5
SLICE_POSITION = 0.1  # the value of all other features

USE_MLP = 0  # stands in place of a number of bins


class Estimate(NamedTuple):
    """How well f/g has been estimated.

    Attributes
    ----------
    auc : float
        The AUC on the test rows.
    share_in_empty_cells : float
        The share of the test rows that fall into a cell without any training event.
    picture : array of shape (SLICE_PIXELS, SLICE_PIXELS), or None for the MLP
        tanh(½ ln f/g) on the slice, and NaN in empty cells.
    """

    auc: float
    share_in_empty_cells: float = 0.0
    picture: Array | None = None


@cached_results(64)
def estimate(features: int, events: int, bins: int, seed: int = 0) -> Work[Estimate]:
    """Estimate f/g from simulated events, and test the estimate on new ones.

    Parameters
    ----------
    features : int
        The number of features, at least 2.
    events : int
        The number of training events.
    bins : int
        The histogram's bins along each feature, or `USE_MLP` to train an MLP.
    seed : int
        Fixes the events, and the MLP's random choices.
    """
    X, t = _classes(features).draw(events, seed=2 * seed)
    test_X, test_t = _test_rows(features, seed=2 * seed + 1)
    if bins == USE_MLP:
        mlp = yield from MLP(seed=seed).fit_steps(X, t)
        return Estimate(auc=auc(test_t, mlp.decision_function(test_X)))
    histogram = Histogram(X, t, bins)
    return Estimate(
        auc=auc(test_t, histogram.log_ratio(test_X)),
        share_in_empty_cells=float(histogram.is_empty(test_X).mean()),
        picture=_slice_through(histogram, features),
    )


def _classes(features: int) -> Distribution:
    """Return two round Gaussians, whose means lie on the diagonal on both sides of the origin."""
    mean = np.full((1, features), DISTANCE / 2 / np.sqrt(features))
    covariance = np.eye(features)
    return Distribution(Mixture(mean, covariance), Mixture(-mean, covariance))


def _test_rows(features: int, seed: int) -> tuple[Array, Array]:
    """Return rows that are evenly spread along the diagonal, so that luck beats no bound."""
    X, t = _classes(features).draw(TEST_ROWS, seed)
    # The classes take turns, so each quantile goes to one row of each class.
    along_diagonal = DISTANCE / 2 * t + QUANTILES.repeat(2)
    shift = along_diagonal / np.sqrt(features) - X.mean(axis=1)
    return X + shift[:, np.newaxis], t


def _slice_through(histogram: Histogram, features: int) -> Array:
    centres = SLICE_REACH * ((np.arange(SLICE_PIXELS) + 0.5) * 2 / SLICE_PIXELS - 1)
    x1, x2 = np.meshgrid(centres, centres)
    other_features = np.full((SLICE_PIXELS**2, features - 2), SLICE_POSITION)
    places = np.column_stack([x1.ravel(), x2.ravel(), other_features])

    colours = np.tanh(histogram.log_ratio(places) / 2)
    picture = np.where(histogram.is_empty(places), np.nan, colours)
    return picture.reshape(x1.shape).astype(np.float16)  # small, because many are cached
