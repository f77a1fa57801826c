"""Fisher and the SVM beside scikit-learn, on one thread: `python -m benchmarks.classifiers`."""

from functools import partial

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.preprocessing import scale
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

import helpers
from benchmarks.training import best_times


def time_fisher() -> None:
    rng = np.random.default_rng(0)
    shapes = (10**6, 2), (10**6, 10), (10**6, 40), (1000, 10), (10**7, 10), (7777, 300)
    for rows, features in shapes:
        t = rng.choice([-1.0, 1.0], rows)
        X = rng.normal(size=(rows, features)) + 0.2 * t[:, np.newaxis]
        peers = [LinearDiscriminantAnalysis(solver=solver).fit for solver in ("lsqr", "eigen")]
        ours, *theirs = best_times([helpers.Fisher().fit, *peers], X, t, repeats=3)
        speedup = min(theirs) / ours
        print(f"Fisher, {rows:,} x {features}: {ours:.1f} ms, {speedup:.1f}x", flush=True)


def time_svm(
    name: str, data: helpers.Dataset, kernel: str, C: float, sizes: tuple[int, ...]
) -> None:
    """Use the same kernel, C and tolerance, and the quicker of scikit-learn's two settings."""
    X = scale(data.X)
    t = data.t
    sigma = np.sqrt(X.shape[1] / 2)  # the same width as scikit-learn's gamma="auto"
    new_peer = partial(SVC, kernel=kernel, C=C, gamma="auto", coef0=1)
    for rows in sizes:
        model = helpers.SVM(kernel=kernel, C=C, standardize=False, sigma=sigma)
        peer = new_peer(shrinking=True)
        other_peer = new_peer(shrinking=False)
        repeats = 3 if rows < 10_000 else 1
        fits = [model.fit, peer.fit, other_peer.fit]
        our_fit, *their_fits = best_times(fits, X[:rows], t[:rows], repeats=repeats)
        scorers = [model.decision_function, peer.decision_function]
        our_scoring, their_scoring = best_times(scorers, X[-4000:], repeats=2)
        print(
            f"SVM, {name}, {kernel}, C = {C}, {rows:,} rows: "
            f"fit {our_fit:.1f} ms, {min(their_fits) / our_fit:.2f}x; "
            f"scoring {our_scoring:.1f} ms, {their_scoring / our_scoring:.1f}x",
            flush=True,
        )


def main() -> None:
    # Splitting shuffles the rows, so that the first few hold both classes.
    magic, _test = helpers.load("magic").split(test_share=0.01)
    biopsies, _test = helpers.load("wdbc").split(test_share=0.01)
    rings = helpers.distribution("rings").sample(80_000)
    spirals = helpers.load("spirals", rows=5000)
    with threadpool_limits(1):
        time_fisher()
        time_svm("MAGIC", magic, "rbf", C=1, sizes=(200, 2000, 8000, 16_000))
        time_svm("MAGIC", magic, "rbf", C=10, sizes=(200, 2000, 8000))
        time_svm("rings", rings, "rbf", C=1, sizes=(200, 2000, 8000, 80_000))
        time_svm("biopsies", biopsies, "rbf", C=3, sizes=(500,))
        time_svm("spirals", spirals, "rbf", C=30, sizes=(5000,))
        time_svm("MAGIC", magic, "poly", C=1, sizes=(200, 2000, 8000))
        time_svm("MAGIC", magic, "linear", C=1, sizes=(200, 2000, 8000))


if __name__ == "__main__":
    main()
