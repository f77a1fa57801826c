"""The exercises of lesson 16."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def next_state(z: Array, s: Array) -> Array:
    return np.where(z == 0, s, np.sign(z))


def energy_of_cue(N: int, k: int) -> float:
    return -((N - 2 * k) ** 2 - N) / 2


def hebb_weights(patterns: Array) -> Array:
    w = patterns.T @ patterns
    np.fill_diagonal(w, 0)
    return w


def _with_ties(rng: np.random.Generator) -> dict[str, Any]:
    order, s = rng.permutation(6), np.append([1, -1], examples.targets(rng, 4))
    return {"z": np.array([0.0, 0, 4, -2, 2, -6])[order], "s": s[order]}


EXERCISES = (
    Exercise(
        next_state,
        _with_ties,
        N_("`np.sign(z)` is nearly it. `np.where(condition, this, that)` can handle the ties."),
        (
            Mistake(N_("A tie gives you 0, which is not a state."), lambda z, s: np.sign(z)),
            Mistake(
                N_("Your ties all become +1. A tie must keep the old state."),
                lambda z, s: np.where(z >= 0, 1, -1),
            ),
            Mistake(
                N_("Your ties all become -1. A tie must keep the old state."),
                lambda z, s: np.where(z > 0, 1, -1),
            ),
        ),
    ),
    Exercise(
        energy_of_cue,
        lambda rng: {"N": int(rng.integers(20, 40)), "k": int(rng.integers(2, 8))},
        N_("Σᵢ Σⱼ pᵢpⱼsᵢsⱼ is the square of Σ pᵢsᵢ. Then take out the N terms with i = j."),
        (
            Mistake(
                N_("The diagonal is still in your sum. Each of its N terms is 1."),
                lambda N, k: -((N - 2 * k) ** 2) / 2,
            ),
            Mistake(
                N_("A flipped neuron turns a +1 in Σ pᵢsᵢ into a -1, so it takes away 2."),
                lambda N, k: -((N - k) ** 2 - N) / 2,
            ),
            Mistake(N_("The minus sign of E is missing."), lambda N, k: -energy_of_cue(N, k)),
            Mistake(N_("The factor ½ is missing."), lambda N, k: 2 * energy_of_cue(N, k)),
        ),
    ),
    Exercise(
        hebb_weights,
        lambda rng: {"patterns": examples.targets(rng, 15).reshape(3, 5)},
        N_("Add up `np.outer(p, p)` for every pattern p. Then `np.fill_diagonal(w, 0)`."),
        (
            Mistake(
                N_("The sign is flipped. Neurons that agree must get a positive weight."),
                lambda patterns: -hebb_weights(patterns),
            ),
            Mistake(
                N_("The diagonal must be 0: no neuron feeds itself."),
                lambda patterns: patterns.T @ patterns,
            ),
            Mistake(
                N_("Only the last pattern is stored. Add each to the weights so far."),
                lambda patterns: hebb_weights(patterns[-1:]),
            ),
            Mistake(
                N_("That would recall just as well, but we take the sum, and not the mean."),
                lambda patterns: hebb_weights(patterns) / len(patterns),
            ),
        ),
    ),
)
