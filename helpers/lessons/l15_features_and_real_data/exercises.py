"""The exercises of lesson 15."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def rank_shares(training: Array, new: Array) -> Array:
    return np.array([np.mean(training < x) for x in new])


def hours_needed(signal: float, background: float, efficiency: float, alpha: float) -> float:
    return 25 * alpha * background / (efficiency * signal) ** 2


# The random arguments and the usual mistakes of `rank_shares`.


def _rank_shares_arguments(rng: np.random.Generator) -> dict[str, Any]:
    training = examples.numbers(rng, 0, 9, 5)
    new = examples.numbers(rng, 0, 9, 3) + 0.05  # so that none equals a training value
    return {"training": training, "new": new}


def _ranked_among_themselves(training: Array, new: Array) -> Array:
    return rank_shares(new, new)


def _counts_for_shares(training: Array, new: Array) -> Array:
    return len(training) * rank_shares(training, new)


def _shares_above(training: Array, new: Array) -> Array:
    return 1 - rank_shares(training, new)


# The random arguments and the usual mistakes of `hours_needed`.


def _hours_needed_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(
        rng, signal=(5, 20), background=(500, 900), efficiency=(0.5, 0.9), alpha=(0.1, 0.3)
    )


def _five_not_squared(signal: float, background: float, efficiency: float, alpha: float) -> float:
    return 5 * alpha * background / (efficiency * signal) ** 2


def _root_of_hours(signal: float, background: float, efficiency: float, alpha: float) -> float:
    return np.sqrt(hours_needed(signal, background, efficiency, alpha))


def _cut_ignored(signal: float, background: float, efficiency: float, alpha: float) -> float:
    return hours_needed(signal, background, efficiency=1, alpha=1)


EXERCISES = (
    Exercise(
        solution=rank_shares,
        arguments=_rank_shares_arguments,
        hint=N_("For one value x, it is `np.mean(training < x)`. Loop over `new`."),
        mistakes=(
            Mistake(
                message=N_(
                    "You rank the new values among themselves. Only training rows set the scale."
                ),
                function=_ranked_among_themselves,
            ),
            Mistake(
                message=N_("Those are counts. Divide by the number of training values."),
                function=_counts_for_shares,
            ),
            Mistake(
                message=N_("You count the training values above. Count those below."),
                function=_shares_above,
            ),
        ),
    ),
    Exercise(
        solution=hours_needed,
        arguments=_hours_needed_arguments,
        hint=N_("After h hours, S = efficiency · signal · h, and B = alpha · background · h."),
        mistakes=(
            Mistake(
                message=N_("When you square S/√B = 5, the 5 is squared too."),
                function=_five_not_squared,
            ),
            Mistake(
                message=N_("That is √h. Square it."),
                function=_root_of_hours,
            ),
            Mistake(
                message=N_("The cut is not used. Only the events that it keeps are counted."),
                function=_cut_ignored,
            ),
        ),
    ),
)
