"""The exercises of lesson 9: their solutions, random arguments and usual mistakes."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def decayed_weight(w0: float, L: float, lam: float) -> float:
    return w0 * L / (L + lam)


def _decay_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, w0=(2, 5), L=(1.2, 3), lam=(0.1, 0.9))


def _with_flipped_decay(w0: float, L: float, lam: float) -> float:
    return w0 * L / (L - lam)


def _with_doubled_decay(w0: float, L: float, lam: float) -> float:
    return w0 * L / (L + 2 * lam)


def _lost_part_of_the_weight(w0: float, L: float, lam: float) -> float:
    return w0 * lam / (L + lam)


_DECAYED_WEIGHT = Exercise(
    solution=decayed_weight,
    arguments=_decay_arguments,
    hint=N_("Set the derivative L(w - w₀) + λw to 0, and solve for w."),
    mistakes=(
        Mistake(
            message=N_("The sign of λ is flipped: your decay makes the weight grow."),
            function=_with_flipped_decay,
        ),
        Mistake(
            message=N_("The derivative of ½λw² is λw: the 2 cancels the ½."),
            function=_with_doubled_decay,
        ),
        Mistake(
            message=N_("That is how much the weight loses. Return what is left of it."),
            function=_lost_part_of_the_weight,
        ),
    ),
)


def least_salient(w: Array, curvatures: Array) -> int:
    return int(np.argmin(0.5 * w**2 * curvatures))


def _weights_and_curvatures(rng: np.random.Generator) -> dict[str, Any]:
    sizes = examples.numbers(rng, 0.2, 2, 6)
    signs = examples.targets(rng, 6)
    curvatures = 10 ** rng.uniform(-1, 1, 6)
    return {"w": sizes * signs, "curvatures": curvatures.round(2)}


def _smallest_weight(w: Array, curvatures: Array) -> int:
    return int(np.argmin(np.abs(w)))


def _most_salient(w: Array, curvatures: Array) -> int:
    return int(np.argmax(w**2 * curvatures))


def _without_the_square(w: Array, curvatures: Array) -> int:
    return int(np.argmin(w * curvatures))


def _least_saliency(w: Array, curvatures: Array) -> float:
    return np.min(0.5 * w**2 * curvatures)


_LEAST_SALIENT = Exercise(
    solution=least_salient,
    arguments=_weights_and_curvatures,
    hint=N_("Make the array of all ½w²·curvature. np.argmin gives the place of its least entry."),
    mistakes=(
        Mistake(
            message=N_("That is pruning by size: the curvatures are not used."),
            function=_smallest_weight,
        ),
        Mistake(
            message=N_("That weight is the most salient. Cut the least salient."),
            function=_most_salient,
        ),
        Mistake(message=N_("The weight must be squared."), function=_without_the_square),
        Mistake(
            message=N_("That is the saliency itself. Return its place, with argmin."),
            function=_least_saliency,
        ),
    ),
)


def best_epoch(costs: Array, patience: int) -> int:
    best = 0
    for epoch in range(1, len(costs)):
        if costs[epoch] < costs[best]:
            best = epoch
        elif epoch - best >= patience:
            break
    return best


def _curve_and_patience(rng: np.random.Generator) -> dict[str, Any]:
    """Return three dips, each lower than the last, after waits of about `patience` epochs."""
    patience = int(rng.integers(2, 5))
    costs = [0.9]
    for dip in (0.6, 0.5, 0.4):
        wait = patience + int(rng.choice([-1, -1, 0, 1]))
        costs.append(dip)
        costs.extend(dip + 0.1 + examples.numbers(rng, 0, 0.2, wait))
    return {"costs": np.round(costs, 1), "patience": patience}


def _stopping_epoch(costs: Array, patience: int) -> int:
    return min(best_epoch(costs, patience) + patience, len(costs) - 1)


def _best_of_all_epochs(costs: Array, patience: int) -> int:
    return int(np.argmin(costs))


def _waiting_too_long(costs: Array, patience: int) -> int:
    return best_epoch(costs, patience + 1)


def _without_patience(costs: Array, patience: int) -> int:
    return best_epoch(costs, 1)


def _best_cost(costs: Array, patience: int) -> float:
    return costs[best_epoch(costs, patience)]


_BEST_EPOCH = Exercise(
    solution=best_epoch,
    arguments=_curve_and_patience,
    hint=N_(
        "Keep the best epoch so far. Leave the loop with `break` once epoch - best = patience."
    ),
    mistakes=(
        Mistake(
            message=N_("That is the epoch at which training stops. Return the best one before it."),
            function=_stopping_epoch,
        ),
        Mistake(
            message=N_("You look at all the epochs, but training would have stopped before some."),
            function=_best_of_all_epochs,
        ),
        Mistake(
            message=N_("You wait one epoch too long. Stop as soon as the wait equals `patience`."),
            function=_waiting_too_long,
        ),
        Mistake(
            message=N_("You give up too early. Wait for `patience` epochs without a new best."),
            function=_without_patience,
        ),
        Mistake(
            message=N_("That is the best cost. Return the number of its epoch."),
            function=_best_cost,
        ),
    ),
)

EXERCISES = (_DECAYED_WEIGHT, _LEAST_SALIENT, _BEST_EPOCH)
