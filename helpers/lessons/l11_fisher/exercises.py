"""The exercises of lesson 11."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def uncorrelated_direction(gap: Array, sigma_s: Array, sigma_b: Array) -> Array:
    return gap / (sigma_s**2 + sigma_b**2)


def least_error_cut(m_s: float, m_b: float, sigma: float, share: float) -> float:
    return (m_s + m_b) / 2 + sigma**2 / (m_s - m_b) * np.log((1 - share) / share)


def separation(u: Array, mu_s: Array, mu_b: Array, V_s: Array, V_b: Array) -> Array:
    return (u @ (mu_s - mu_b)) ** 2 / (u @ (V_s + V_b) @ u)


# The random arguments and the usual mistakes of `uncorrelated_direction`.


def _uncorrelated_direction_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {
        "gap": examples.numbers(rng, 0.5, 3, 3),
        "sigma_s": examples.numbers(rng, 0.5, 3, 3),
        "sigma_b": examples.numbers(rng, 0.5, 3, 3),
    }


def _sigmas_not_squared(gap: Array, sigma_s: Array, sigma_b: Array) -> Array:
    return gap / (sigma_s + sigma_b)


def _sum_of_sigmas_squared(gap: Array, sigma_s: Array, sigma_b: Array) -> Array:
    return gap / (sigma_s + sigma_b) ** 2


def _times_the_variances(gap: Array, sigma_s: Array, sigma_b: Array) -> Array:
    return gap * (sigma_s**2 + sigma_b**2)


# The random arguments and the usual mistakes of `least_error_cut`.


def _least_error_cut_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, m_s=(1, 3), m_b=(-2, 0), sigma=(1.2, 2), share=(0.1, 0.4))


def _cut_in_the_middle(m_s: float, m_b: float, sigma: float, share: float) -> float:
    return (m_s + m_b) / 2


def _shift_reversed(m_s: float, m_b: float, sigma: float, share: float) -> float:
    return least_error_cut(m_s, m_b, sigma, 1 - share)


def _sigma_not_squared(m_s: float, m_b: float, sigma: float, share: float) -> float:
    return least_error_cut(m_s, m_b, sigma**0.5, share)


def _shift_doubled(m_s: float, m_b: float, sigma: float, share: float) -> float:
    return least_error_cut(m_s, m_b, sigma * 2**0.5, share)


# The random arguments and the usual mistakes of `separation`.


def _separation_arguments(rng: np.random.Generator) -> dict[str, Any]:
    def covariance() -> Array:
        variances = examples.numbers(rng, 1, 2, 2)
        off_diagonal = examples.numbers(rng, 0.2, 0.8)
        return np.where(np.eye(2), variances, off_diagonal)

    return {
        "u": examples.numbers(rng, 0.3, 2, 2),
        "mu_s": examples.numbers(rng, 1, 3, 2),
        "mu_b": examples.numbers(rng, -2, 0, 2),
        "V_s": covariance(),
        "V_b": covariance(),
    }


def _distance_not_squared(u: Array, mu_s: Array, mu_b: Array, V_s: Array, V_b: Array) -> Array:
    return u @ (mu_s - mu_b) / (u @ (V_s + V_b) @ u)


def _variances_squared(u: Array, mu_s: Array, mu_b: Array, V_s: Array, V_b: Array) -> Array:
    return (u @ (mu_s - mu_b)) ** 2 / ((u @ V_s @ u) ** 2 + (u @ V_b @ u) ** 2)


def _numerator_only(u: Array, mu_s: Array, mu_b: Array, V_s: Array, V_b: Array) -> Array:
    return (u @ (mu_s - mu_b)) ** 2


EXERCISES = (
    Exercise(
        solution=uncorrelated_direction,
        arguments=_uncorrelated_direction_arguments,
        hint=N_(
            "Both V hold the variances on their diagonal, and 0 elsewhere. Each row stands alone."
        ),
        mistakes=(
            Mistake(
                message=N_("The covariance holds variances, so the σ must be squared."),
                function=_sigmas_not_squared,
            ),
            Mistake(
                message=N_("Square each σ first, and add afterwards."),
                function=_sum_of_sigmas_squared,
            ),
            Mistake(
                message=N_("The inverse is missing: a noisy feature must count less, not more."),
                function=_times_the_variances,
            ),
        ),
    ),
    Exercise(
        solution=least_error_cut,
        arguments=_least_error_cut_arguments,
        hint=N_("Set share · f = (1 - share) · g, and take the logarithm. The terms in z² cancel."),
        mistakes=(
            Mistake(
                message=N_("That is the middle, which is right only for a share of ½."),
                function=_cut_in_the_middle,
            ),
            Mistake(
                message=N_(
                    "The cut moves the wrong way. For a rare signal, it moves towards the signal."
                ),
                function=_shift_reversed,
            ),
            Mistake(
                message=N_("σ must be squared."),
                function=_sigma_not_squared,
            ),
            Mistake(
                message=N_(
                    "The shift is twice too large. The 2 of 2σ² cancels against that of 2mz."
                ),
                function=_shift_doubled,
            ),
        ),
    ),
    Exercise(
        solution=separation,
        arguments=_separation_arguments,
        hint=N_("A mean is `u @ mu`, and a variance is `u @ V @ u`."),
        mistakes=(
            Mistake(
                message=N_("The distance of the means must be squared."),
                function=_distance_not_squared,
            ),
            Mistake(
                message=N_("`u @ V @ u` is already the variance σ². Do not square it again."),
                function=_variances_squared,
            ),
            Mistake(
                message=N_("That is only the numerator. Divide by the sum of the two variances."),
                function=_numerator_only,
            ),
        ),
    ),
)
