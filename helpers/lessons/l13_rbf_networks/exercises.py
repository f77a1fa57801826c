"""The exercises of lesson 13."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def boundary_radius(sigma: float, w: float, b: float) -> float:
    return sigma * np.sqrt(2 * np.log(-w / b))


def heights_through(A: Array, wanted: Array) -> Array:
    return np.linalg.solve(A, wanted)


def width_slope(delta: Array, z: Array, sigma: Array) -> Array:
    return -2 * delta * z / sigma


def _three_bells(rng: np.random.Generator) -> dict[str, Any]:
    A = np.where(np.eye(3), 1, examples.numbers(rng, 0.1, 0.4, 3, 3))
    return {"A": A, "wanted": examples.targets(rng, 3)}


EXERCISES = (
    Exercise(
        boundary_radius,
        lambda rng: examples.named(rng, sigma=(1.2, 3), w=(3, 6), b=(-2, -1.2)),
        N_("On the boundary, w · e^(-r²/(2σ²)) + b = 0. Solve for r."),
        (
            Mistake(
                N_("That is r². Take the root."),
                lambda sigma, w, b: boundary_radius(sigma, w, b) ** 2,
            ),
            Mistake(
                N_("The 2 of 2σ² is missing."),
                lambda sigma, w, b: boundary_radius(sigma, w, b) / 2**0.5,
            ),
            Mistake(
                N_("σ is squared under the root, so it stands in front of it unsquared."),
                lambda sigma, w, b: boundary_radius(sigma**0.5, w, b),
            ),
        ),
    ),
    Exercise(
        heights_through,
        _three_bells,
        N_("The net inputs are `A @ w`. Lesson 11 solved such a system with `np.linalg.solve`."),
        (
            Mistake(
                N_("That would do if the bells did not overlap. Each must allow for the others."),
                lambda A, wanted: wanted,
            ),
            Mistake(
                N_("That multiplies by A. You need the w for which `A @ w` is `wanted`."),
                lambda A, wanted: A @ wanted,
            ),
            Mistake(
                N_("Rows and columns are swapped. A row of A belongs to one example."),
                lambda A, wanted: heights_through(A.T, wanted),
            ),
        ),
    ),
    Exercise(
        width_slope,
        lambda rng: examples.named(rng, delta=(-2, -0.3), z=(0.3, 0.9), sigma=(1.2, 3)),
        N_("z = r²/(2σ²) is a constant times σ⁻². Differentiate, and write the result with z."),
        (
            Mistake(
                N_("The sign is flipped. A larger σ makes z smaller."),
                lambda delta, z, sigma: 2 * delta * z / sigma,
            ),
            Mistake(
                N_("The factor 2, from the derivative of σ⁻², is missing."),
                lambda delta, z, sigma: -delta * z / sigma,
            ),
            Mistake(N_("That is ∂z/∂σ. Multiply it by δ."), lambda delta, z, sigma: -2 * z / sigma),
            Mistake(
                N_("z already holds two of the three factors 1/σ."),
                lambda delta, z, sigma: -2 * delta * z / sigma**3,
            ),
        ),
    ),
)
