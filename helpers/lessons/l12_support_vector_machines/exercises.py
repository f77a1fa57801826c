"""The exercises of lesson 12."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def two_point_svm(x_s: Array, x_b: Array) -> tuple[Array, Array]:
    gap = x_s - x_b
    w = 2 * gap / (gap @ gap)
    return w, 1 - w @ x_s


def svm_cost(w: Array, b: float, X: Array, t: Array, C: float) -> float:
    return 0.5 * w @ w + C * np.maximum(0, 1 - t * (X @ w + b)).sum()


def bell_table(A: Array, B: Array, sigma: float) -> Array:
    squares = ((A[:, None] - B) ** 2).sum(axis=2)
    return np.exp(-squares / (2 * sigma**2))


def _through_the_middle(w: Array, x_s: Array, x_b: Array) -> tuple[Array, Array]:
    return w, -w @ (x_s + x_b) / 2


def _hinges(w: Array, b: float, X: Array, t: Array) -> Array:
    return np.maximum(0, 1 - t * (X @ w + b))


def _two_tables(rng: np.random.Generator) -> dict[str, Any]:
    tables = {name: examples.numbers(rng, -2, 2, rows, 2) for name, rows in (("A", 3), ("B", 4))}
    return tables | examples.named(rng, sigma=(1.2, 1.9))


EXERCISES = (
    Exercise(
        two_point_svm,
        lambda rng: {"x_s": examples.numbers(rng, 2, 4, 2), "x_b": examples.numbers(rng, -1, 1, 2)},
        N_("w is a multiple of x_s - x_b. Subtract w·x_b + b = -1 from w·x_s + b = 1 to find it."),
        (
            Mistake(
                N_("The line is right, but w is not scaled so that the two rows get z = ±1."),
                lambda x_s, x_b: _through_the_middle(x_s - x_b, x_s, x_b),
            ),
            Mistake(
                N_("A factor of 2 is missing: from -1 to +1, z must rise by 2."),
                lambda x_s, x_b: _through_the_middle(two_point_svm(x_s, x_b)[0] / 2, x_s, x_b),
            ),
            Mistake(
                N_("Divide by the squared distance, and not by the distance."),
                lambda x_s, x_b: _through_the_middle(
                    2 * (x_s - x_b) / np.linalg.norm(x_s - x_b), x_s, x_b
                ),
            ),
            Mistake(
                N_("w is right, but the sign of b is flipped."),
                lambda x_s, x_b: (two_point_svm(x_s, x_b)[0], -two_point_svm(x_s, x_b)[1]),
            ),
        ),
    ),
    Exercise(
        svm_cost,
        lambda rng: examples.several_animals(rng) | examples.named(rng, C=(2, 5)),
        N_("`np.maximum(0, ...)` takes the larger of the two for every row."),
        (
            Mistake(
                N_("Rows beyond the margin cost 0, and earn nothing. Use np.maximum."),
                lambda w, b, X, t, C: 0.5 * w @ w + C * (1 - t * (X @ w + b)).sum(),
            ),
            Mistake(
                N_("The term ½|w|², which widens the street, is missing."),
                lambda w, b, X, t, C: C * _hinges(w, b, X, t).sum(),
            ),
            Mistake(
                N_("The SVM takes the sum of the hinges, and not their mean."),
                lambda w, b, X, t, C: 0.5 * w @ w + C * _hinges(w, b, X, t).mean(),
            ),
            Mistake(
                N_("The target is missing: the hinge is max(0, 1 - t·z)."),
                lambda w, b, X, t, C: svm_cost(w, b, X, np.abs(t), C),
            ),
        ),
    ),
    Exercise(
        bell_table,
        _two_tables,
        N_("Square `A[:, None] - B`, and sum over `axis=2`, the features. Then apply the bell."),
        (
            Mistake(
                N_("The sign is flipped: your kernel grows with the distance."),
                lambda A, B, sigma: 1 / bell_table(A, B, sigma),
            ),
            Mistake(
                N_("The 2 in 2σ² is missing."), lambda A, B, sigma: bell_table(A, B, sigma) ** 2
            ),
            Mistake(N_("σ must be squared."), lambda A, B, sigma: bell_table(A, B, sigma**0.5)),
            Mistake(
                N_("You multiply by σ². Put brackets around the whole denominator."),
                lambda A, B, sigma: bell_table(A, B, 1 / sigma),
            ),
        ),
    ),
)
