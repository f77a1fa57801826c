"""The exercises of lesson 4."""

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
    mean, deviation = X_train.mean(axis=0), X_train.std(axis=0)
    return (X - mean) / deviation


def _row_after_row(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    for row in range(len(t)):
        w, b = batch_update(w, b, X[[row]], t[[row]], eta)
    return w, b


def _without_tanh_slope(w: Array, b: float, X: Array, t: Array, eta: float) -> tuple[Array, float]:
    error = t - np.tanh(X @ w + b)
    return w + eta * (error @ X) / len(t), b + eta * error.mean()


EXERCISES = (
    Exercise(
        best_rate,
        lambda rng: {
            "L1": float(examples.numbers(rng, 1, 3)),
            "L2": float(examples.numbers(rng, 8, 30)),
        },
        N_("The factors are 1 - ηL₁ and 1 - ηL₂. Set the first equal to minus the second."),
        (
            Mistake(
                N_("That is the limit: the steep direction would swing for ever."),
                lambda L1, L2: 2 / L2,
            ),
            Mistake(
                N_("That is perfect for the steep direction, but the gentle one could go faster."),
                lambda L1, L2: 1 / L2,
            ),
            Mistake(
                N_("That is perfect for the gentle direction, but the steep one diverges."),
                lambda L1, L2: 1 / L1,
            ),
            Mistake(
                N_("A factor 2 is missing: both sides of the equation bring a 1."),
                lambda L1, L2: 1 / (L1 + L2),
            ),
            Mistake(N_("Brackets are missing around L1 + L2."), lambda L1, L2: 2 / L1 + L2),
        ),
    ),
    Exercise(
        batch_update,
        lambda rng: examples.several_animals(rng) | examples.rate(rng),
        N_("Find the array of all δ. Then delta @ X sums δ·x over the rows; divide by len(t)."),
        (
            Mistake(SIGN_FLIPPED, lambda w, b, X, t, eta: batch_update(w, b, X, t, -eta)),
            Mistake(
                N_("You use the sum of the gradients. Take their mean."),
                lambda w, b, X, t, eta: batch_update(w, b, X, t, eta * len(t)),
            ),
            Mistake(
                N_(
                    "The bias has the mean gradient, but w has the sum. Divide by len(t) there too."
                ),
                lambda w, b, X, t, eta: (
                    batch_update(w, b, X, t, eta * len(t))[0],
                    batch_update(w, b, X, t, eta)[1],
                ),
            ),
            Mistake(
                N_("w has the mean gradient, but the bias has the sum. Take the mean there too."),
                lambda w, b, X, t, eta: (
                    batch_update(w, b, X, t, eta)[0],
                    batch_update(w, b, X, t, eta * len(t))[1],
                ),
            ),
            Mistake(
                N_("You update after every row. A batch makes one step, from the same w and b."),
                _row_after_row,
            ),
            Mistake(
                BIAS_NOT_UPDATED, lambda w, b, X, t, eta: (batch_update(w, b, X, t, eta)[0], b)
            ),
            Mistake(ETA_MISSING, lambda w, b, X, t, eta: batch_update(w, b, X, t, 1)),
            Mistake(
                SLOPE_MISSING,
                _without_tanh_slope,
            ),
        ),
    ),
    Exercise(
        standardize,
        lambda rng: {
            "X": examples.numbers(rng, 1, 9, 3, 2) * [1, 100],
            "X_train": examples.numbers(rng, 1, 9, 4, 2) * [1, 100],
        },
        N_("X_train.mean(axis=0) and X_train.std(axis=0) give one number for each column."),
        (
            Mistake(
                N_("You use the mean and deviation of X itself. Both must come from X_train."),
                lambda X, X_train: standardize(X, X),
            ),
            Mistake(
                N_("You pool all columns. axis=0 gives each feature its own mean and deviation."),
                lambda X, X_train: (X - X_train.mean()) / X_train.std(),
            ),
            Mistake(
                N_("You divide by the variance. Divide by its root, the standard deviation."),
                lambda X, X_train: (X - X_train.mean(axis=0)) / X_train.var(axis=0),
            ),
            Mistake(
                N_("Your deviation divides by N - 1. That is common too, but here we divide by N."),
                lambda X, X_train: (X - X_train.mean(axis=0)) / X_train.std(axis=0, ddof=1),
            ),
            Mistake(
                N_("The features are centred, but not divided by their standard deviation."),
                lambda X, X_train: X - X_train.mean(axis=0),
            ),
            Mistake(
                N_("Brackets are missing: subtract the mean first, then divide."),
                lambda X, X_train: X - X_train.mean(axis=0) / X_train.std(axis=0),
            ),
        ),
    ),
)
