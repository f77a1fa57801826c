"""The exercises of lesson 4."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_
from helpers.lessons.shared.neuron_mistakes import (
    BIAS_NOT_UPDATED,
    ETA_MISSING,
    SIGN_FLIPPED,
    SLOPE_MISSING,
)


def best_rate(L1: float, L2: float) -> float:
    return 2 / (L1 + L2)


def batch_update(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    a = np.tanh(X @ w + b)
    delta = -(t - a) * (1 - a**2)
    return w - eta * (delta @ X) / len(t), b - eta * delta.mean()


def standardize(X: Array, X_train: Array) -> Array:
    mean = X_train.mean(axis=0)
    deviation = X_train.std(axis=0)
    return (X - mean) / deviation


def _two_curvatures(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, L1=(1, 3), L2=(8, 30))


def _animals_and_rate(rng: np.random.Generator) -> dict[str, Any]:
    return examples.several_animals(rng) | examples.rate(rng)


def _new_and_training_rows(rng: np.random.Generator) -> dict[str, Any]:
    column_scales = np.array([1, 100])  # far apart, so that pooling the columns shows
    return {
        "X": examples.numbers(rng, 1, 9, 3, 2) * column_scales,
        "X_train": examples.numbers(rng, 1, 9, 4, 2) * column_scales,
    }


def _weights_from_sum(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    new_w, _new_b = batch_update(w, b, X, t, eta * len(t))
    _new_w, new_b = batch_update(w, b, X, t, eta)
    return new_w, new_b


def _bias_from_sum(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    new_w, _new_b = batch_update(w, b, X, t, eta)
    _new_w, new_b = batch_update(w, b, X, t, eta * len(t))
    return new_w, new_b


def _bias_not_updated(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    new_w, _new_b = batch_update(w, b, X, t, eta)
    return new_w, b


def _row_after_row(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    for row in range(len(t)):
        w, b = batch_update(w, b, X[[row]], t[[row]], eta)
    return w, b


def _without_tanh_slope(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    error = t - np.tanh(X @ w + b)
    return w + eta * (error @ X) / len(t), b + eta * error.mean()


EXERCISES = (
    Exercise(
        solution=best_rate,
        arguments=_two_curvatures,
        hint=N_("The factors are 1 - ηL₁ and 1 - ηL₂. Set the first equal to minus the second."),
        mistakes=(
            Mistake(
                message=N_("That is the limit: the steep direction would swing for ever."),
                function=lambda L1, L2: 2 / L2,
            ),
            Mistake(
                message=N_(
                    "That is perfect for the steep direction, but the gentle one could go faster."
                ),
                function=lambda L1, L2: 1 / L2,
            ),
            Mistake(
                message=N_("That is perfect for the gentle direction, but the steep one diverges."),
                function=lambda L1, L2: 1 / L1,
            ),
            Mistake(
                message=N_("A factor 2 is missing: both sides of the equation bring a 1."),
                function=lambda L1, L2: 1 / (L1 + L2),
            ),
            Mistake(
                message=N_("Brackets are missing around L1 + L2."),
                function=lambda L1, L2: 2 / L1 + L2,
            ),
        ),
    ),
    Exercise(
        solution=batch_update,
        arguments=_animals_and_rate,
        hint=N_(
            "Find the array of all δ. Then delta @ X sums δ·x over the rows; divide by len(t)."
        ),
        mistakes=(
            Mistake(
                message=SIGN_FLIPPED,
                function=lambda w, b, X, t, eta: batch_update(w, b, X, t, -eta),
            ),
            Mistake(
                message=N_("You use the sum of the gradients. Take their mean."),
                function=lambda w, b, X, t, eta: batch_update(w, b, X, t, eta * len(t)),
            ),
            Mistake(
                message=N_(
                    "The bias has the mean gradient, but w has the sum. Divide by len(t) there too."
                ),
                function=_weights_from_sum,
            ),
            Mistake(
                message=N_(
                    "w has the mean gradient, but the bias has the sum. Take the mean there too."
                ),
                function=_bias_from_sum,
            ),
            Mistake(
                message=N_(
                    "You update after every row. A batch makes one step, from the same w and b."
                ),
                function=_row_after_row,
            ),
            Mistake(message=BIAS_NOT_UPDATED, function=_bias_not_updated),
            Mistake(
                message=ETA_MISSING,
                function=lambda w, b, X, t, eta: batch_update(w, b, X, t, eta=1),
            ),
            Mistake(
                message=SLOPE_MISSING,
                function=_without_tanh_slope,
            ),
        ),
    ),
    Exercise(
        solution=standardize,
        arguments=_new_and_training_rows,
        hint=N_("X_train.mean(axis=0) and X_train.std(axis=0) give one number for each column."),
        mistakes=(
            Mistake(
                message=N_(
                    "You use the mean and deviation of X itself. Both must come from X_train."
                ),
                function=lambda X, X_train: standardize(X, X),
            ),
            Mistake(
                message=N_(
                    "You pool all columns. axis=0 gives each feature its own mean and deviation."
                ),
                function=lambda X, X_train: (X - X_train.mean()) / X_train.std(),
            ),
            Mistake(
                message=N_(
                    "You divide by the variance. Divide by its root, the standard deviation."
                ),
                function=lambda X, X_train: (X - X_train.mean(axis=0)) / X_train.var(axis=0),
            ),
            Mistake(
                message=N_(
                    "Your deviation divides by N - 1. That is common too, but here we divide by N."
                ),
                function=lambda X, X_train: (
                    (X - X_train.mean(axis=0)) / X_train.std(axis=0, ddof=1)
                ),
            ),
            Mistake(
                message=N_(
                    "The features are centred, but not divided by their standard deviation."
                ),
                function=lambda X, X_train: X - X_train.mean(axis=0),
            ),
            Mistake(
                message=N_("Brackets are missing: subtract the mean first, then divide."),
                function=lambda X, X_train: X - X_train.mean(axis=0) / X_train.std(axis=0),
            ),
        ),
    ),
)
