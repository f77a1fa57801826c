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


def _with_gaps(rng: np.random.Generator) -> dict[str, Any]:
    training, new = (examples.numbers(rng, 0, 9, rows, 2) for rows in (4, 3))
    training[[0, 1], [0, 1]] = new[[1, 2], [1, 0]] = np.nan
    return {"training": training, "new": new}


EXERCISES = (
    Exercise(
        fill_gaps,
        _with_gaps,
        N_("`np.nanmedian(training, axis=0)` has a median for each column. Then use `np.where`."),
        (
            Mistake(
                N_("Your medians come from the new rows. They must come from the training rows."),
                lambda training, new: fill_gaps(new, new),
            ),
            Mistake(
                N_("The new rows have a say in your medians. That is a leak."),
                lambda training, new: fill_gaps(np.vstack([training, new]), new),
            ),
            Mistake(
                N_("That is one median for the whole table. Each column needs its own: axis=0."),
                lambda training, new: fill_gaps(training.ravel(), new),
            ),
            Mistake(
                N_("That is the mean. Take the median."),
                lambda training, new: fill_gaps(np.nanmean(training, axis=0, keepdims=True), new),
            ),
        ),
    ),
    Exercise(
        largest_alpha,
        lambda rng: {"n": int(rng.integers(10, 100))},
        N_("Square both sides of P = 1.96 √(P(1 - P)/n), and divide by P."),
        (
            Mistake(N_("Close, but the factor 1 - P is missing."), lambda n: 1.96**2 / n),
            Mistake(N_("When you square, 1.96 is squared too."), lambda n: 1.96 / (n + 1.96)),
            Mistake(N_("Right, but take 1.96 in place of 2."), lambda n: 4 / (n + 4)),
        ),
    ),
)
