"""The exercises of lesson 14."""

from typing import Any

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


# The random arguments and the usual mistakes of `rows_needed`.


def _rows_needed_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, accuracy=(0.6, 0.9)) | {"error": rng.choice([0.01, 0.02])}


def _error_not_squared(accuracy: float, error: float) -> float:
    return accuracy * (1 - accuracy) / error


def _root_left_over(accuracy: float, error: float) -> float:
    return np.sqrt(accuracy * (1 - accuracy)) / error**2


# The random arguments and the usual mistakes of `lead_and_error`.


def _lead_and_error_arguments(rng: np.random.Generator) -> dict[str, Any]:
    first = rng.uniform(0.8, 0.95, 5).round(2)
    second = rng.uniform(0.8, 0.95, 5).round(2)
    return {"first": first, "second": second}


def _unpaired_error(first: Array, second: Array) -> tuple[float, float]:
    variance = first.var(ddof=1) + second.var(ddof=1)
    return (first - second).mean(), np.sqrt(variance / len(first))


def _spread_for_error(first: Array, second: Array) -> tuple[float, float]:
    leads = first - second
    return leads.mean(), leads.std(ddof=1)


def _error_without_ddof(first: Array, second: Array) -> tuple[float, float]:
    leads = first - second
    return leads.mean(), leads.std() / np.sqrt(len(leads))


def _lead_flipped(first: Array, second: Array) -> tuple[float, float]:
    return lead_and_error(second, first)


EXERCISES = (
    Exercise(
        solution=rows_needed,
        arguments=_rows_needed_arguments,
        hint=N_("Square both sides of error = √(P(1 - P)/n), and solve for n."),
        mistakes=(
            Mistake(
                message=N_("The error must be squared: half the error takes four times the rows."),
                function=_error_not_squared,
            ),
            Mistake(
                message=N_("The factor P(1 - P) needs no root once both sides are squared."),
                function=_root_left_over,
            ),
        ),
    ),
    Exercise(
        solution=lead_and_error,
        arguments=_lead_and_error_arguments,
        hint=N_("Subtract first. Then take the mean and the standard error of those differences."),
        mistakes=(
            Mistake(
                message=N_(
                    "You treat the methods as independent. Take the spread of their differences."
                ),
                function=_unpaired_error,
            ),
            Mistake(
                message=N_(
                    "That is the spread of one lead. For the error of their mean, divide by √n."
                ),
                function=_spread_for_error,
            ),
            Mistake(
                message=N_("Nearly. Give `.std` the argument `ddof=1`."),
                function=_error_without_ddof,
            ),
            Mistake(
                message=N_("The sign is flipped. The lead is first - second."),
                function=_lead_flipped,
            ),
        ),
    ),
)
