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


# The random arguments and the usual mistakes of `boundary_radius`.


def _boundary_radius_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, sigma=(1.2, 3), w=(3, 6), b=(-2, -1.2))


def _radius_squared(sigma: float, w: float, b: float) -> float:
    return boundary_radius(sigma, w, b) ** 2


def _radius_without_the_2(sigma: float, w: float, b: float) -> float:
    return boundary_radius(sigma, w, b) / 2**0.5


def _sigma_under_the_root(sigma: float, w: float, b: float) -> float:
    return boundary_radius(sigma**0.5, w, b)


# The random arguments and the usual mistakes of `heights_through`.


def _heights_through_arguments(rng: np.random.Generator) -> dict[str, Any]:
    overlaps = examples.numbers(rng, 0.1, 0.4, 3, 3)
    A = np.where(np.eye(3), 1, overlaps)
    return {"A": A, "wanted": examples.targets(rng, 3)}


def _overlaps_ignored(A: Array, wanted: Array) -> Array:
    return wanted


def _product_for_solution(A: Array, wanted: Array) -> Array:
    return A @ wanted


def _table_transposed(A: Array, wanted: Array) -> Array:
    return heights_through(A.T, wanted)


# The random arguments and the usual mistakes of `width_slope`.


def _width_slope_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, delta=(-2, -0.3), z=(0.3, 0.9), sigma=(1.2, 3))


def _slope_flipped(delta: Array, z: Array, sigma: Array) -> Array:
    return 2 * delta * z / sigma


def _slope_without_the_2(delta: Array, z: Array, sigma: Array) -> Array:
    return -delta * z / sigma


def _slope_without_delta(delta: Array, z: Array, sigma: Array) -> Array:
    return -2 * z / sigma


def _sigma_cubed(delta: Array, z: Array, sigma: Array) -> Array:
    return -2 * delta * z / sigma**3


EXERCISES = (
    Exercise(
        solution=boundary_radius,
        arguments=_boundary_radius_arguments,
        hint=N_("On the boundary, w · e^(-r²/(2σ²)) + b = 0. Solve for r."),
        mistakes=(
            Mistake(
                message=N_("That is r². Take the root."),
                function=_radius_squared,
            ),
            Mistake(
                message=N_("The 2 of 2σ² is missing."),
                function=_radius_without_the_2,
            ),
            Mistake(
                message=N_("σ is squared under the root, so it stands in front of it unsquared."),
                function=_sigma_under_the_root,
            ),
        ),
    ),
    Exercise(
        solution=heights_through,
        arguments=_heights_through_arguments,
        hint=N_(
            "The net inputs are `A @ w`. Lesson 11 solved such a system with `np.linalg.solve`."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "That would do if the bells did not overlap. Each must allow for the others."
                ),
                function=_overlaps_ignored,
            ),
            Mistake(
                message=N_("That multiplies by A. You need the w for which `A @ w` is `wanted`."),
                function=_product_for_solution,
            ),
            Mistake(
                message=N_("Rows and columns are swapped. A row of A belongs to one example."),
                function=_table_transposed,
            ),
        ),
    ),
    Exercise(
        solution=width_slope,
        arguments=_width_slope_arguments,
        hint=N_(
            "z = r²/(2σ²) is a constant times σ⁻². Differentiate, and write the result with z."
        ),
        mistakes=(
            Mistake(
                message=N_("The sign is flipped. A larger σ makes z smaller."),
                function=_slope_flipped,
            ),
            Mistake(
                message=N_("The factor 2, from the derivative of σ⁻², is missing."),
                function=_slope_without_the_2,
            ),
            Mistake(
                message=N_("That is ∂z/∂σ. Multiply it by δ."),
                function=_slope_without_delta,
            ),
            Mistake(
                message=N_("z already holds two of the three factors 1/σ."),
                function=_sigma_cubed,
            ),
        ),
    ),
)
