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


# The random arguments and the usual mistakes of `two_point_svm`.


def _two_point_svm_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {"x_s": examples.numbers(rng, 2, 4, 2), "x_b": examples.numbers(rng, -1, 1, 2)}


def _bias_for_the_middle(w: Array, x_s: Array, x_b: Array) -> Array:
    return -w @ (x_s + x_b) / 2


def _w_not_scaled(x_s: Array, x_b: Array) -> tuple[Array, Array]:
    w = x_s - x_b
    return w, _bias_for_the_middle(w, x_s, x_b)


def _w_halved(x_s: Array, x_b: Array) -> tuple[Array, Array]:
    gap = x_s - x_b
    w = gap / (gap @ gap)
    return w, _bias_for_the_middle(w, x_s, x_b)


def _distance_not_squared(x_s: Array, x_b: Array) -> tuple[Array, Array]:
    gap = x_s - x_b
    w = 2 * gap / np.linalg.norm(gap)
    return w, _bias_for_the_middle(w, x_s, x_b)


def _bias_flipped(x_s: Array, x_b: Array) -> tuple[Array, Array]:
    w, b = two_point_svm(x_s, x_b)
    return w, -b


# The random arguments and the usual mistakes of `svm_cost`.


def _svm_cost_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.several_animals(rng) | examples.named(rng, C=(2, 5))


def _hinges(w: Array, b: float, X: Array, t: Array) -> Array:
    return np.maximum(0, 1 - t * (X @ w + b))


def _negative_hinges(w: Array, b: float, X: Array, t: Array, C: float) -> float:
    return 0.5 * w @ w + C * (1 - t * (X @ w + b)).sum()


def _hinges_only(w: Array, b: float, X: Array, t: Array, C: float) -> float:
    return C * _hinges(w, b, X, t).sum()


def _mean_of_hinges(w: Array, b: float, X: Array, t: Array, C: float) -> float:
    return 0.5 * w @ w + C * _hinges(w, b, X, t).mean()


def _hinges_without_targets(w: Array, b: float, X: Array, t: Array, C: float) -> float:
    return 0.5 * w @ w + C * np.maximum(0, 1 - (X @ w + b)).sum()


# The random arguments and the usual mistakes of `bell_table`.


def _bell_table_arguments(rng: np.random.Generator) -> dict[str, Any]:
    A = examples.numbers(rng, -2, 2, 3, 2)
    B = examples.numbers(rng, -2, 2, 4, 2)
    return {"A": A, "B": B} | examples.named(rng, sigma=(1.2, 1.9))


def _exponent_flipped(A: Array, B: Array, sigma: float) -> Array:
    return 1 / bell_table(A, B, sigma)


def _exponent_without_the_2(A: Array, B: Array, sigma: float) -> Array:
    return bell_table(A, B, sigma) ** 2


def _sigma_not_squared(A: Array, B: Array, sigma: float) -> Array:
    return bell_table(A, B, sigma**0.5)


def _times_sigma_squared(A: Array, B: Array, sigma: float) -> Array:
    return bell_table(A, B, 1 / sigma)


EXERCISES = (
    Exercise(
        solution=two_point_svm,
        arguments=_two_point_svm_arguments,
        hint=N_(
            "w is a multiple of x_s - x_b. Subtract w·x_b + b = -1 from w·x_s + b = 1 to find it."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "The line is right, but w is not scaled so that the two rows get z = ±1."
                ),
                function=_w_not_scaled,
            ),
            Mistake(
                message=N_("A factor of 2 is missing: from -1 to +1, z must rise by 2."),
                function=_w_halved,
            ),
            Mistake(
                message=N_("Divide by the squared distance, and not by the distance."),
                function=_distance_not_squared,
            ),
            Mistake(
                message=N_("w is right, but the sign of b is flipped."),
                function=_bias_flipped,
            ),
        ),
    ),
    Exercise(
        solution=svm_cost,
        arguments=_svm_cost_arguments,
        hint=N_("`np.maximum(0, ...)` takes the larger of the two for every row."),
        mistakes=(
            Mistake(
                message=N_("Rows beyond the margin cost 0, and earn nothing. Use np.maximum."),
                function=_negative_hinges,
            ),
            Mistake(
                message=N_("The term ½|w|², which widens the street, is missing."),
                function=_hinges_only,
            ),
            Mistake(
                message=N_("The SVM takes the sum of the hinges, and not their mean."),
                function=_mean_of_hinges,
            ),
            Mistake(
                message=N_("The target is missing: the hinge is max(0, 1 - t·z)."),
                function=_hinges_without_targets,
            ),
        ),
    ),
    Exercise(
        solution=bell_table,
        arguments=_bell_table_arguments,
        hint=N_(
            "Square `A[:, None] - B`, and sum over `axis=2`, the features. Then apply the bell."
        ),
        mistakes=(
            Mistake(
                message=N_("The sign is flipped: your kernel grows with the distance."),
                function=_exponent_flipped,
            ),
            Mistake(
                message=N_("The 2 in 2σ² is missing."),
                function=_exponent_without_the_2,
            ),
            Mistake(
                message=N_("σ must be squared."),
                function=_sigma_not_squared,
            ),
            Mistake(
                message=N_("You multiply by σ². Put brackets around the whole denominator."),
                function=_times_sigma_squared,
            ),
        ),
    ),
)
