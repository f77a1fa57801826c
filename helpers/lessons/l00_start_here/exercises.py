"""The exercises of lesson 0."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def verdicts(teeth: Array, threshold: float) -> Array:
    return np.where(teeth > threshold, 1, -1)


def count_mistakes(guesses: Array, t: Array) -> int:
    return (guesses != t).sum()


EXERCISES = (
    Exercise(
        verdicts,
        lambda rng: {
            "teeth": rng.permutation(
                np.append(examples.numbers(rng, 0, 4, 4), limit := rng.integers(1, 4))
            ),
            "threshold": float(limit),
        },
        N_("np.where(condition, p, q) gives p where the condition is true, and q elsewhere."),
        (
            Mistake(
                N_("The verdicts are swapped: teeth above the threshold mean +1."),
                lambda teeth, threshold: -verdicts(teeth, threshold),
            ),
            Mistake(
                N_("The verdicts are swapped: big teeth mean +1, so compare with >, not <."),
                lambda teeth, threshold: np.where(teeth < threshold, 1, -1),
            ),
            Mistake(
                N_("A harmless animal must get -1, but yours gets 0 or False."),
                lambda teeth, threshold: teeth > threshold,
            ),
            Mistake(
                N_("A tooth exactly at the threshold is not above it: use >, not >=."),
                lambda teeth, threshold: np.where(teeth >= threshold, 1, -1),
            ),
        ),
    ),
    Exercise(
        count_mistakes,
        lambda rng: {"guesses": examples.targets(rng, 7), "t": examples.targets(rng, 7)},
        N_("guesses != t is True for each mistake, and .sum() counts each True as 1."),
        (
            Mistake(
                N_("You count the right guesses. The mistakes are where the two differ: !=."),
                lambda guesses, t: (guesses == t).sum(),
            ),
            Mistake(
                N_("That is the share of mistakes. For their number, use the sum, not the mean."),
                lambda guesses, t: (guesses != t).mean(),
            ),
            Mistake(
                N_("Each mistake is counted twice, because +1 and -1 are 2 apart."),
                lambda guesses, t: np.abs(guesses - t).sum(),
            ),
        ),
    ),
)
