"""The exercises of lesson 15."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def rank_shares(training: Array, new: Array) -> Array:
    return np.array([np.mean(training < x) for x in new])


def hours_needed(signal: float, background: float, efficiency: float, alpha: float) -> float:
    return 25 * alpha * background / (efficiency * signal) ** 2


EXERCISES = (
    Exercise(
        rank_shares,
        lambda rng: {
            "training": examples.numbers(rng, 0, 9, 5),
            "new": examples.numbers(rng, 0, 9, 3) + 0.05,
        },
        N_("For one value x, it is `np.mean(training < x)`. Loop over `new`."),
        (
            Mistake(
                N_("You rank the new values among themselves. Only training rows set the scale."),
                lambda training, new: rank_shares(new, new),
            ),
            Mistake(
                N_("Those are counts. Divide by the number of training values."),
                lambda training, new: len(training) * rank_shares(training, new),
            ),
            Mistake(
                N_("You count the training values above. Count those below."),
                lambda training, new: 1 - rank_shares(training, new),
            ),
        ),
    ),
    Exercise(
        hours_needed,
        lambda rng: examples.named(
            rng, signal=(5, 20), background=(500, 900), efficiency=(0.5, 0.9), alpha=(0.1, 0.3)
        ),
        N_("After h hours, S = efficiency · signal · h, and B = alpha · background · h."),
        (
            Mistake(
                N_("When you square S/√B = 5, the 5 is squared too."),
                lambda signal, background, efficiency, alpha: hours_needed(
                    signal, background, efficiency, alpha / 5
                ),
            ),
            Mistake(
                N_("That is √h. Square it."),
                lambda signal, background, efficiency, alpha: np.sqrt(
                    hours_needed(signal, background, efficiency, alpha)
                ),
            ),
            Mistake(
                N_("The cut is not used. Only the events that it keeps are counted."),
                lambda signal, background, efficiency, alpha: hours_needed(
                    signal, background, 1, 1
                ),
            ),
        ),
    ),
)
