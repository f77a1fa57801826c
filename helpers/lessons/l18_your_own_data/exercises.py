"""The exercises of lesson 18."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def fill_gaps(training: Array, new: Array) -> Array:
    return np.where(np.isnan(new), np.nanmedian(training, axis=0), new)


def largest_alpha(n: int) -> float:
    return 1.96**2 / (n + 1.96**2)


def _tables_with_gaps(rng: np.random.Generator) -> dict[str, Any]:
    """Return two tables that have one gap in each of their two columns."""
    training = examples.numbers(rng, 0, 9, 4, 2)
    training[0, 0] = np.nan
    training[1, 1] = np.nan
    new = examples.numbers(rng, 0, 9, 3, 2)
    new[1, 1] = np.nan
    new[2, 0] = np.nan
    return {"training": training, "new": new}


def _medians_of_new_rows(training: Array, new: Array) -> Array:
    return fill_gaps(new, new)


def _medians_of_all_rows(training: Array, new: Array) -> Array:
    return fill_gaps(np.vstack([training, new]), new)


def _one_median_for_all_columns(training: Array, new: Array) -> Array:
    return np.where(np.isnan(new), np.nanmedian(training), new)


def _means_for_medians(training: Array, new: Array) -> Array:
    return np.where(np.isnan(new), np.nanmean(training, axis=0), new)


def _number_of_rows(rng: np.random.Generator) -> dict[str, Any]:
    return {"n": int(rng.integers(10, 100))}


EXERCISES = (
    Exercise(
        solution=fill_gaps,
        arguments=_tables_with_gaps,
        hint=N_(
            "`np.nanmedian(training, axis=0)` has a median for each column. Then use `np.where`."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "Your medians come from the new rows. They must come from the training rows."
                ),
                function=_medians_of_new_rows,
            ),
            Mistake(
                message=N_("The new rows have a say in your medians. That is a leak."),
                function=_medians_of_all_rows,
            ),
            Mistake(
                message=N_(
                    "That is one median for the whole table. Each column needs its own: axis=0."
                ),
                function=_one_median_for_all_columns,
            ),
            Mistake(
                message=N_("That is the mean. Take the median."),
                function=_means_for_medians,
            ),
        ),
    ),
    Exercise(
        solution=largest_alpha,
        arguments=_number_of_rows,
        hint=N_("Square both sides of P = 1.96 √(P(1 - P)/n), and divide by P."),
        mistakes=(
            Mistake(
                message=N_("Close, but the factor 1 - P is missing."),
                function=lambda n: 1.96**2 / n,
            ),
            Mistake(
                message=N_("When you square, 1.96 is squared too."),
                function=lambda n: 1.96 / (n + 1.96),
            ),
            Mistake(
                message=N_("Right, but take 1.96 in place of 2."),
                function=lambda n: 4 / (n + 4),
            ),
        ),
    ),
)
