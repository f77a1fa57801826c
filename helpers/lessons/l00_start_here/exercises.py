"""The exercises of lesson 0."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def verdicts(teeth: Array, threshold: float) -> Array:
    return np.where(teeth > threshold, 1, -1)


def count_mistakes(guesses: Array, t: Array) -> int:
    return (guesses != t).sum()


def _teeth_and_threshold(rng: np.random.Generator) -> dict[str, Any]:
    teeth = examples.numbers(rng, 0, 4, 4)
    threshold = float(rng.integers(1, 4))
    # One tooth lies exactly at the threshold, to tell > from >=.
    teeth = np.append(teeth, threshold)
    return {"teeth": rng.permutation(teeth), "threshold": threshold}


def _guesses_and_targets(rng: np.random.Generator) -> dict[str, Any]:
    return {"guesses": examples.targets(rng, 7), "t": examples.targets(rng, 7)}


EXERCISES = (
    Exercise(
        solution=verdicts,
        arguments=_teeth_and_threshold,
        hint=N_("np.where(condition, p, q) gives p where the condition is true, and q elsewhere."),
        mistakes=(
            Mistake(
                message=N_("The verdicts are swapped: teeth above the threshold mean +1."),
                function=lambda teeth, threshold: -verdicts(teeth, threshold),
            ),
            Mistake(
                message=N_(
                    "The verdicts are swapped: big teeth mean +1, so compare with >, not <."
                ),
                function=lambda teeth, threshold: np.where(teeth < threshold, 1, -1),
            ),
            Mistake(
                message=N_("A harmless animal must get -1, but yours gets 0 or False."),
                function=lambda teeth, threshold: teeth > threshold,
            ),
            Mistake(
                message=N_("A tooth exactly at the threshold is not above it: use >, not >=."),
                function=lambda teeth, threshold: np.where(teeth >= threshold, 1, -1),
            ),
        ),
    ),
    Exercise(
        solution=count_mistakes,
        arguments=_guesses_and_targets,
        hint=N_("guesses != t is True for each mistake, and .sum() counts each True as 1."),
        mistakes=(
            Mistake(
                message=N_(
                    "You count the right guesses. The mistakes are where the two differ: !=."
                ),
                function=lambda guesses, t: (guesses == t).sum(),
            ),
            Mistake(
                message=N_(
                    "That is the share of mistakes. For their number, use the sum, not the mean."
                ),
                function=lambda guesses, t: (guesses != t).mean(),
            ),
            Mistake(
                message=N_("Each mistake is counted twice, because +1 and -1 are 2 apart."),
                function=lambda guesses, t: np.abs(guesses - t).sum(),
            ),
        ),
    ),
)
