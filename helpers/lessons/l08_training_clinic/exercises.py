"""The exercises of lesson 8: their solutions, random arguments and usual mistakes."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def first_adam_step(gradient: Array, eta: float) -> Array:
    return -eta * np.sign(gradient)


def _adam_arguments(rng: np.random.Generator) -> dict[str, Any]:
    sizes = examples.numbers(rng, 0.5, 9, 3)
    signs = examples.targets(rng, 3)
    return {"gradient": sizes * signs, **examples.rate(rng)}


def _without_bias_correction(gradient: Array, eta: float) -> Array:
    return first_adam_step(gradient, eta) * 0.1 / np.sqrt(0.001)


def _without_direction(gradient: Array, eta: float) -> Array:
    return np.full_like(gradient, -eta)


def _without_root(gradient: Array, eta: float) -> Array:
    return -eta / gradient


def _plain_descent_step(gradient: Array, eta: float) -> Array:
    return -eta * gradient


def _uphill_step(gradient: Array, eta: float) -> Array:
    return eta * np.sign(gradient)


_FIRST_ADAM_STEP = Exercise(
    solution=first_adam_step,
    arguments=_adam_arguments,
    hint=N_("After one step, m = 0.1g and v = 0.001g². Correct both, and remember √(g²) = |g|."),
    mistakes=(
        Mistake(
            message=N_("You have left out the two corrections for the start at 0."),
            function=_without_bias_correction,
        ),
        Mistake(
            message=N_("The root of g² is |g|, not g. Your step has lost the direction."),
            function=_without_direction,
        ),
        Mistake(message=N_("The root is missing."), function=_without_root),
        Mistake(message=N_("That is the step of plain descent."), function=_plain_descent_step),
        Mistake(message=N_("The sign is flipped: this step goes uphill."), function=_uphill_step),
    ),
)


def starts_needed(p: float, risk: float) -> float:
    return np.ceil(np.log(risk) / np.log(1 - p))


def _chance_and_risk(rng: np.random.Generator) -> dict[str, Any]:
    return {
        "p": float(examples.numbers(rng, 0.1, 0.4)),
        "risk": rng.choice([0.05, 0.01, 0.001]),
    }


def _not_rounded(p: float, risk: float) -> float:
    return np.log(risk) / np.log(1 - p)


def _rounded_down(p: float, risk: float) -> float:
    return starts_needed(p, risk) - 1


def _with_p_as_chance_of_failure(p: float, risk: float) -> float:
    return starts_needed(1 - p, risk)


_STARTS_NEEDED = Exercise(
    solution=starts_needed,
    arguments=_chance_and_risk,
    hint=N_("All n starts fail with probability (1 - p)ⁿ. Take logarithms; np.ceil rounds up."),
    mistakes=(
        Mistake(
            message=N_("Nearly: there is no fraction of a start. Round up, with np.ceil."),
            function=_not_rounded,
        ),
        Mistake(
            message=N_("You round down, which leaves the risk too high."),
            function=_rounded_down,
        ),
        Mistake(
            message=N_("p is the chance of success. A start fails with probability 1 - p."),
            function=_with_p_as_chance_of_failure,
        ),
    ),
)


def rprop_size(size: float, gradient: float, last_gradient: float) -> float:
    if gradient * last_gradient > 0:
        return 1.2 * size
    if gradient * last_gradient < 0:
        return 0.5 * size
    return size


def _rprop_arguments(rng: np.random.Generator) -> dict[str, Any]:
    steepness, last_steepness = examples.numbers(rng, 0.2, 3, 2)
    sign = rng.choice([-1, 1])
    last_sign = rng.choice([-1, 0, 1])  # 0 after a rest
    return {
        "size": float(examples.numbers(rng, 0.1, 2)),
        "gradient": sign * steepness,
        "last_gradient": last_sign * last_steepness,
    }


def _with_swapped_factors(size: float, gradient: float, last_gradient: float) -> float:
    return rprop_size(size, -gradient, last_gradient)


def _shrinking_after_a_rest(size: float, gradient: float, last_gradient: float) -> float:
    if gradient * last_gradient > 0:
        return 1.2 * size
    return 0.5 * size


def _growing_after_a_rest(size: float, gradient: float, last_gradient: float) -> float:
    if gradient * last_gradient < 0:
        return 0.5 * size
    return 1.2 * size


def _step_with_its_sign(size: float, gradient: float, last_gradient: float) -> float:
    return -np.sign(gradient) * rprop_size(size, gradient, last_gradient)


_RPROP_SIZE = Exercise(
    solution=rprop_size,
    arguments=_rprop_arguments,
    hint=N_(
        "The product of the two slopes is positive if the sign held, and negative if it turned."
    ),
    mistakes=(
        Mistake(
            message=N_("The factors are swapped: the step must grow while the sign holds."),
            function=_with_swapped_factors,
        ),
        Mistake(
            message=N_(
                "You shrink the step after a rest. If last_gradient is 0, it stays as it is."
            ),
            function=_shrinking_after_a_rest,
        ),
        Mistake(
            message=N_("You grow the step after a rest. If last_gradient is 0, it stays as it is."),
            function=_growing_after_a_rest,
        ),
        Mistake(
            message=N_("That is the step. Return only its size, which is always positive."),
            function=_step_with_its_sign,
        ),
    ),
)

EXERCISES = (_FIRST_ADAM_STEP, _STARTS_NEEDED, _RPROP_SIZE)
