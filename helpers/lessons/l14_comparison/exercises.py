"""The exercises of lesson 14."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def rows_needed(accuracy: float, error: float) -> float:
    return accuracy * (1 - accuracy) / error**2


def lead_and_error(first: Array, second: Array) -> tuple[float, float]:
    leads = first - second
    return leads.mean(), leads.std(ddof=1) / np.sqrt(len(leads))


def _unpaired(first: Array, second: Array) -> tuple[float, float]:
    variance = first.var(ddof=1) + second.var(ddof=1)
    return (first - second).mean(), np.sqrt(variance / len(first))


EXERCISES = (
    Exercise(
        rows_needed,
        lambda rng: examples.named(rng, accuracy=(0.6, 0.9)) | {"error": rng.choice([0.01, 0.02])},
        N_("Square both sides of error = √(P(1 - P)/n), and solve for n."),
        (
            Mistake(
                N_("The error must be squared: half the error takes four times the rows."),
                lambda accuracy, error: accuracy * (1 - accuracy) / error,
            ),
            Mistake(
                N_("The factor P(1 - P) needs no root once both sides are squared."),
                lambda accuracy, error: np.sqrt(accuracy * (1 - accuracy)) / error**2,
            ),
        ),
    ),
    Exercise(
        lead_and_error,
        lambda rng: {name: rng.uniform(0.8, 0.95, 5).round(2) for name in ("first", "second")},
        N_("Subtract first. Then take the mean and the standard error of those differences."),
        (
            Mistake(
                N_("You treat the methods as independent. Take the spread of their differences."),
                _unpaired,
            ),
            Mistake(
                N_("That is the spread of one lead. For the error of their mean, divide by √n."),
                lambda first, second: ((first - second).mean(), (first - second).std(ddof=1)),
            ),
            Mistake(
                N_("Nearly. Give `.std` the argument `ddof=1`."),
                lambda first, second: (
                    (first - second).mean(),
                    (first - second).std() / np.sqrt(len(first)),
                ),
            ),
            Mistake(
                N_("The sign is flipped. The lead is first - second."),
                lambda first, second: lead_and_error(second, first),
            ),
        ),
    ),
)
