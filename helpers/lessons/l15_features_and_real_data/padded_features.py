"""Add features that hold nothing new to a known distribution, and measure a method on them."""

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.fisher import Fisher
from helpers.datasets.densities import distribution
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.curves import auc
from helpers.work import Work, cached_results

TEST_ROWS = 3000
THINNING = 100  # one row in so many of a large sample becomes a test row
COPY_ERROR = 0.05  # the standard deviation by which a near-copy differs from x₁


@cached_results(1500)
def padded_auc(
    method: str, name: str, kind: str, extra_features: int, rows: int, seed: int
) -> Work[float]:
    """Train a method on two real features and some useless ones, and return its test AUC.

    Parameters
    ----------
    method : str
        One of the keys of `usual_methods`.
    name : str
        The name of the distribution of the two real features.
    kind : {"noise", "copy"}
        Whether the extra features are pure noise, or near-copies of x₁.
    extra_features : int
        How many are added.
    rows : int
        The size of the training sample.
    seed : int
        Fixes the sample, the extra features, and the method's random choices.
    """
    X, t = distribution(name).draw(rows, seed + 1)  # the seed 0 belongs to the test rows
    test_X, test_t = yield from _test_rows(name)
    rng = np.random.default_rng(seed)
    # Fisher's plain formula shows the harm from which its default shrinkage protects.
    models = usual_methods(seed) | {"Fisher": Fisher(shrinkage=0)}
    model = yield from models[method].fit_steps(_padded(X, kind, extra_features, rng), t)
    scores = model.decision_function(_padded(test_X, kind, extra_features, rng))
    return auc(test_t, scores)


def _padded(X: Array, kind: str, extra_features: int, rng: np.random.Generator) -> Array:
    noise = rng.normal(size=(len(X), extra_features))
    if kind == "noise":
        return np.hstack([X, noise])
    x1 = X[:, :1]
    return np.hstack([X, x1 + COPY_ERROR * noise])


@cached_results(4)
def _test_rows(name: str) -> Work[tuple[Array, Array]]:
    """Return rows that are evenly spread in f/g, so that luck makes them neither easy nor hard."""
    classes = distribution(name)
    X, t = classes.draw(THINNING * TEST_ROWS, seed=0)
    log_ratios = []
    for block in np.split(X, THINNING):  # in blocks, so that the lab can answer in between
        log_ratios.append(classes.log_ratio(block))
        yield None
    by_class_and_ratio = np.lexsort((np.concatenate(log_ratios), t))
    chosen = by_class_and_ratio[THINNING // 2 :: THINNING]
    return X[chosen], t[chosen]
