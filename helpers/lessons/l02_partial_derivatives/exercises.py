"""The exercises of lesson 2."""

from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_
from helpers.lessons.shared.neuron_mistakes import SLOPE_MISSING, WRONG_GRADIENTS


def central_slope(f: Callable[[float], float], p: float, h: float) -> float:
    return (f(p + h) - f(p - h)) / (2 * h)


def gradient(w: Array, b: float, x: Array, t: float) -> Array:
    a = np.tanh(w @ x + b)
    delta = -(t - a) * (1 - a**2)
    return np.array([delta * x[0], delta * x[1], delta])


def quartic_delta(a: float, t: float) -> float:
    return -((t - a) ** 3) * (1 - a**2)


def _cubic_and_point(rng: np.random.Generator) -> dict[str, Any]:
    factor = int(rng.integers(2, 6))

    def f(p: float) -> float:
        return factor * p**3

    f.__doc__ = f"(p ↦ {factor}p³)"  # how the feedback shows this argument
    return {
        "f": f,
        "p": float(examples.numbers(rng, 1, 3)),
        "h": float(examples.numbers(rng, 0.1, 0.4)),
    }


EXERCISES = (
    Exercise(
        solution=central_slope,
        arguments=_cubic_and_point,
        hint=N_("The rise is f(p + h) - f(p - h). How far apart are those two points?"),
        mistakes=(
            Mistake(
                message=N_("The two points are 2h apart, so divide by 2 * h, not by h."),
                function=lambda f, p, h: (f(p + h) - f(p - h)) / h,
            ),
            Mistake(
                message=N_("Brackets are missing: / 2 * h multiplies by h. Write / (2 * h)."),
                function=lambda f, p, h: (f(p + h) - f(p - h)) / 2 * h,
            ),
            Mistake(
                message=N_(
                    "Brackets are missing around the difference: all of it is divided by 2h."
                ),
                function=lambda f, p, h: f(p + h) - f(p - h) / (2 * h),
            ),
            Mistake(
                message=N_("That secant looks to one side only. Use the points p - h and p + h."),
                function=lambda f, p, h: (f(p + h) - f(p)) / h,
            ),
            Mistake(
                message=N_("The sign is flipped: subtract the left value from the right one."),
                function=lambda f, p, h: -central_slope(f, p, h),
            ),
        ),
    ),
    Exercise(
        solution=gradient,
        arguments=examples.one_animal,
        hint=N_(
            "Find a, then δ = -(t - a) * (1 - a**2). The three entries are δ times x₁, x₂ and 1."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "The sign is flipped: ∂Cₓ/∂a is -(t - a), and the gradient points uphill."
                ),
                function=lambda w, b, x, t: -gradient(w, b, x, t),
            ),
            Mistake(
                message=N_("The last entry is wrong: ∂z/∂b is 1, not b."),
                function=lambda w, b, x, t: gradient(w, b, x, t) * [1, 1, b],
            ),
            *WRONG_GRADIENTS,
        ),
    ),
    Exercise(
        solution=quartic_delta,
        arguments=examples.activation_and_target,
        hint=N_(
            "Only the first factor of the chain changes. Differentiate ¼(t - a)⁴ with respect to a."
        ),
        mistakes=(
            Mistake(
                message=N_("The sign is flipped: the inner derivative of t - a is -1."),
                function=lambda a, t: -quartic_delta(a, t),
            ),
            Mistake(message=SLOPE_MISSING, function=lambda a, t: -((t - a) ** 3)),
            Mistake(
                message=N_("There is a factor 4 too many. The 4 from the power cancels the ¼."),
                function=lambda a, t: 4 * quartic_delta(a, t),
            ),
            Mistake(
                message=N_("That is δ for the squared error. A fourth power leaves a third power."),
                function=lambda a, t: -(t - a) * (1 - a**2),
            ),
        ),
    ),
)
