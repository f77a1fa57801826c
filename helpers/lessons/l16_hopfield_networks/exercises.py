"""The exercises of lesson 16: their solutions, random arguments and usual mistakes."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def next_state(z: Array, s: Array) -> Array:
    return np.where(z == 0, s, np.sign(z))


def _net_inputs_with_ties(rng: np.random.Generator) -> dict[str, Any]:
    """Return six neurons in a random order. Of the two with a tie, one is +1 and one is -1."""
    order = rng.permutation(6)
    z = np.array([0, 0, 4, -2, 2, -6], dtype=float)
    s = np.append([1, -1], examples.targets(rng, 4))
    return {"z": z[order], "s": s[order]}


def _ties_become_zero(z: Array, s: Array) -> Array:
    return np.sign(z)


def _ties_become_plus_one(z: Array, s: Array) -> Array:
    return np.where(z >= 0, 1.0, -1.0)


def _ties_become_minus_one(z: Array, s: Array) -> Array:
    return np.where(z > 0, 1.0, -1.0)


_NEXT_STATE = Exercise(
    solution=next_state,
    arguments=_net_inputs_with_ties,
    hint=N_("`np.sign(z)` is nearly it. `np.where(condition, this, that)` can handle the ties."),
    mistakes=(
        Mistake(
            message=N_("A tie gives you 0, which is not a state."),
            function=_ties_become_zero,
        ),
        Mistake(
            message=N_("Your ties all become +1. A tie must keep the old state."),
            function=_ties_become_plus_one,
        ),
        Mistake(
            message=N_("Your ties all become -1. A tie must keep the old state."),
            function=_ties_become_minus_one,
        ),
    ),
)


def energy_of_cue(N: int, k: int) -> float:
    return -((N - 2 * k) ** 2 - N) / 2


def _neurons_and_flips(rng: np.random.Generator) -> dict[str, Any]:
    return {"N": int(rng.integers(20, 40)), "k": int(rng.integers(2, 8))}


def _energy_with_diagonal(N: int, k: int) -> float:
    return -((N - 2 * k) ** 2) / 2


def _energy_with_flips_counted_once(N: int, k: int) -> float:
    return -((N - k) ** 2 - N) / 2


def _energy_without_minus(N: int, k: int) -> float:
    return -energy_of_cue(N, k)


def _energy_without_half(N: int, k: int) -> float:
    return 2 * energy_of_cue(N, k)


_ENERGY_OF_CUE = Exercise(
    solution=energy_of_cue,
    arguments=_neurons_and_flips,
    hint=N_("Σᵢ Σⱼ pᵢpⱼsᵢsⱼ is the square of Σ pᵢsᵢ. Then take out the N terms with i = j."),
    mistakes=(
        Mistake(
            message=N_("The diagonal is still in your sum. Each of its N terms is 1."),
            function=_energy_with_diagonal,
        ),
        Mistake(
            message=N_("A flipped neuron turns a +1 in Σ pᵢsᵢ into a -1, so it takes away 2."),
            function=_energy_with_flips_counted_once,
        ),
        Mistake(message=N_("The minus sign of E is missing."), function=_energy_without_minus),
        Mistake(message=N_("The factor ½ is missing."), function=_energy_without_half),
    ),
)


def hebb_weights(patterns: Array) -> Array:
    w = patterns.T @ patterns
    np.fill_diagonal(w, 0)
    return w


def _three_patterns(rng: np.random.Generator) -> dict[str, Any]:
    return {"patterns": examples.targets(rng, 15).reshape(3, 5)}


def _weights_with_flipped_sign(patterns: Array) -> Array:
    return -hebb_weights(patterns)


def _weights_with_diagonal(patterns: Array) -> Array:
    return patterns.T @ patterns


def _weights_of_the_last_pattern(patterns: Array) -> Array:
    return hebb_weights(patterns[-1:])


def _mean_weights(patterns: Array) -> Array:
    return hebb_weights(patterns) / len(patterns)


_HEBB_WEIGHTS = Exercise(
    solution=hebb_weights,
    arguments=_three_patterns,
    hint=N_("Add up `np.outer(p, p)` for every pattern p. Then `np.fill_diagonal(w, 0)`."),
    mistakes=(
        Mistake(
            message=N_("The sign is flipped. Neurons that agree must get a positive weight."),
            function=_weights_with_flipped_sign,
        ),
        Mistake(
            message=N_("The diagonal must be 0: no neuron feeds itself."),
            function=_weights_with_diagonal,
        ),
        Mistake(
            message=N_("Only the last pattern is stored. Add each to the weights so far."),
            function=_weights_of_the_last_pattern,
        ),
        Mistake(
            message=N_("That would recall just as well, but we take the sum, and not the mean."),
            function=_mean_weights,
        ),
    ),
)

EXERCISES = (_NEXT_STATE, _ENERGY_OF_CUE, _HEBB_WEIGHTS)
