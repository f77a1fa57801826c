"""The exercises of lesson 9."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def decayed_weight(w0: float, L: float, lam: float) -> float:
    return w0 * L / (L + lam)


def least_salient(w: Array, curvatures: Array) -> int:
    return int(np.argmin(0.5 * w**2 * curvatures))


def best_epoch(costs: Array, patience: int) -> int:
    best = 0
    for epoch in range(1, len(costs)):
        if costs[epoch] < costs[best]:
            best = epoch
        elif epoch - best >= patience:
            break
    return best


def _curve(rng: np.random.Generator) -> dict[str, Any]:
    """Three dips, each lower than the last, after waits of about `patience` epochs."""
    patience, costs = int(rng.integers(2, 5)), [0.9]
    for dip in (0.6, 0.5, 0.4):
        wait = patience + int(rng.choice([-1, -1, 0, 1]))
        costs += [dip, *(dip + 0.1 + examples.numbers(rng, 0, 0.2, wait))]
    return {"costs": np.round(costs, 1), "patience": patience}


def _stopping_epoch(costs: Array, patience: int) -> int:
    return min(best_epoch(costs, patience) + patience, len(costs) - 1)


EXERCISES = (
    Exercise(
        decayed_weight,
        lambda rng: {
            name: float(examples.numbers(rng, low, high))
            for name, low, high in (("w0", 2, 5), ("L", 1.2, 3), ("lam", 0.1, 0.9))
        },
        N_("Set the derivative L(w - w₀) + λw to 0, and solve for w."),
        (
            Mistake(
                N_("The sign of λ is flipped: your decay makes the weight grow."),
                lambda w0, L, lam: w0 * L / (L - lam),
            ),
            Mistake(
                N_("The derivative of ½λw² is λw: the 2 cancels the ½."),
                lambda w0, L, lam: w0 * L / (L + 2 * lam),
            ),
            Mistake(
                N_("That is how much the weight loses. Return what is left of it."),
                lambda w0, L, lam: w0 * lam / (L + lam),
            ),
        ),
    ),
    Exercise(
        least_salient,
        lambda rng: {
            "w": examples.numbers(rng, 0.2, 2, 6) * examples.targets(rng, 6),
            "curvatures": (10 ** rng.uniform(-1, 1, 6)).round(2),
        },
        N_("Make the array of all ½w²·curvature. np.argmin gives the place of its least entry."),
        (
            Mistake(
                N_("That is pruning by size: the curvatures are not used."),
                lambda w, curvatures: np.abs(w).argmin(),
            ),
            Mistake(
                N_("That weight is the most salient. Cut the least salient."),
                lambda w, curvatures: (w**2 * curvatures).argmax(),
            ),
            Mistake(
                N_("The weight must be squared."), lambda w, curvatures: (w * curvatures).argmin()
            ),
            Mistake(
                N_("That is the saliency itself. Return its place, with argmin."),
                lambda w, curvatures: (0.5 * w**2 * curvatures).min(),
            ),
        ),
    ),
    Exercise(
        best_epoch,
        _curve,
        N_("Keep the best epoch so far. Leave the loop with `break` once epoch - best = patience."),
        (
            Mistake(
                N_("That is the epoch at which training stops. Return the best one before it."),
                _stopping_epoch,
            ),
            Mistake(
                N_("You look at all the epochs, but training would have stopped before some."),
                lambda costs, patience: costs.argmin(),
            ),
            Mistake(
                N_("You wait one epoch too long. Stop as soon as the wait equals `patience`."),
                lambda costs, patience: best_epoch(costs, patience + 1),
            ),
            Mistake(
                N_("You give up too early. Wait for `patience` epochs without a new best."),
                lambda costs, patience: best_epoch(costs, 1),
            ),
            Mistake(
                N_("That is the best cost. Return the number of its epoch."),
                lambda costs, patience: costs[best_epoch(costs, patience)],
            ),
        ),
    ),
)
