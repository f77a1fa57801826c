"""The exercises of lesson 8."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def starts_needed(p: float, risk: float) -> float:
    return np.ceil(np.log(risk) / np.log(1 - p))


def first_adam_step(gradient: Array, eta: float) -> Array:
    return -eta * np.sign(gradient)


def rprop_size(size: float, gradient: float, last_gradient: float) -> float:
    if gradient * last_gradient > 0:
        return 1.2 * size
    if gradient * last_gradient < 0:
        return 0.5 * size
    return size


def _slopes(rng: np.random.Generator) -> dict[str, Any]:
    gradient, last = examples.numbers(rng, 0.2, 3, 2) * [
        rng.choice([-1, 1]),
        rng.choice([-1, 0, 1]),
    ]
    return {
        "size": float(examples.numbers(rng, 0.1, 2)),
        "gradient": gradient,
        "last_gradient": last,
    }


EXERCISES = (
    Exercise(
        first_adam_step,
        lambda rng: (
            {"gradient": examples.numbers(rng, 0.5, 9, 3) * examples.targets(rng, 3)}
            | examples.rate(rng)
        ),
        N_("After one step, m = 0.1g and v = 0.001g². Correct both, and remember √(g²) = |g|."),
        (
            Mistake(
                N_("You have left out the two corrections for the start at 0."),
                lambda gradient, eta: first_adam_step(gradient, eta) * 0.1 / np.sqrt(0.001),
            ),
            Mistake(
                N_("The root of g² is |g|, not g. Your step has lost the direction."),
                lambda gradient, eta: np.full_like(gradient, -eta),
            ),
            Mistake(N_("The root is missing."), lambda gradient, eta: -eta / gradient),
            Mistake(
                N_("That is the step of plain descent."), lambda gradient, eta: -eta * gradient
            ),
            Mistake(
                N_("The sign is flipped: this step goes uphill."),
                lambda gradient, eta: eta * np.sign(gradient),
            ),
        ),
    ),
    Exercise(
        starts_needed,
        lambda rng: {
            "p": float(examples.numbers(rng, 0.1, 0.4)),
            "risk": rng.choice([0.05, 0.01, 0.001]),
        },
        N_("All n starts fail with probability (1 - p)ⁿ. Take logarithms; np.ceil rounds up."),
        (
            Mistake(
                N_("Nearly: there is no fraction of a start. Round up, with np.ceil."),
                lambda p, risk: np.log(risk) / np.log(1 - p),
            ),
            Mistake(
                N_("You round down, which leaves the risk too high."),
                lambda p, risk: starts_needed(p, risk) - 1,
            ),
            Mistake(
                N_("p is the chance of success. A start fails with probability 1 - p."),
                lambda p, risk: starts_needed(1 - p, risk),
            ),
        ),
    ),
    Exercise(
        rprop_size,
        _slopes,
        N_(
            "The product of the two slopes is positive if the sign held, and negative if it turned."
        ),
        (
            Mistake(
                N_("The factors are swapped: the step must grow while the sign holds."),
                lambda size, gradient, last_gradient: rprop_size(size, -gradient, last_gradient),
            ),
            Mistake(
                N_("You shrink the step after a rest. If last_gradient is 0, it stays as it is."),
                lambda size, gradient, last_gradient: (
                    size * (1.2 if gradient * last_gradient > 0 else 0.5)
                ),
            ),
            Mistake(
                N_("You grow the step after a rest. If last_gradient is 0, it stays as it is."),
                lambda size, gradient, last_gradient: (
                    size * (0.5 if gradient * last_gradient < 0 else 1.2)
                ),
            ),
            Mistake(
                N_("That is the step. Return only its size, which is always positive."),
                lambda size, gradient, last_gradient: (
                    -np.sign(gradient) * rprop_size(size, gradient, last_gradient)
                ),
            ),
        ),
    ),
)
