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


def _two_classes(rng: np.random.Generator) -> dict[str, Any]:
    def covariance() -> Array:
        return np.where(np.eye(2), examples.numbers(rng, 1, 2, 2), examples.numbers(rng, 0.2, 0.8))

    ranges = {"u": (0.3, 2), "mu_s": (1, 3), "mu_b": (-2, 0)}
    vectors = {name: examples.numbers(rng, *limits, 2) for name, limits in ranges.items()}
    return vectors | {"V_s": covariance(), "V_b": covariance()}


EXERCISES = (
    Exercise(
        uncorrelated_direction,
        lambda rng: {
            name: examples.numbers(rng, 0.5, 3, 3) for name in ("gap", "sigma_s", "sigma_b")
        },
        N_("Both V hold the variances on their diagonal, and 0 elsewhere. Each row stands alone."),
        (
            Mistake(
                N_("The covariance holds variances, so the σ must be squared."),
                lambda gap, sigma_s, sigma_b: gap / (sigma_s + sigma_b),
            ),
            Mistake(
                N_("Square each σ first, and add afterwards."),
                lambda gap, sigma_s, sigma_b: gap / (sigma_s + sigma_b) ** 2,
            ),
            Mistake(
                N_("The inverse is missing: a noisy feature must count less, not more."),
                lambda gap, sigma_s, sigma_b: gap * (sigma_s**2 + sigma_b**2),
            ),
        ),
    ),
    Exercise(
        least_error_cut,
        lambda rng: examples.named(rng, m_s=(1, 3), m_b=(-2, 0), sigma=(1.2, 2), share=(0.1, 0.4)),
        N_("Set share · f = (1 - share) · g, and take the logarithm. The terms in z² cancel."),
        (
            Mistake(
                N_("That is the middle, which is right only for a share of ½."),
                lambda m_s, m_b, sigma, share: (m_s + m_b) / 2,
            ),
            Mistake(
                N_("The cut moves the wrong way. For a rare signal, it moves towards the signal."),
                lambda m_s, m_b, sigma, share: least_error_cut(m_s, m_b, sigma, 1 - share),
            ),
            Mistake(
                N_("σ must be squared."),
                lambda m_s, m_b, sigma, share: least_error_cut(m_s, m_b, sigma**0.5, share),
            ),
            Mistake(
                N_("The shift is twice too large. The 2 of 2σ² cancels against that of 2mz."),
                lambda m_s, m_b, sigma, share: least_error_cut(m_s, m_b, sigma * 2**0.5, share),
            ),
        ),
    ),
    Exercise(
        separation,
        _two_classes,
        N_("A mean is `u @ mu`, and a variance is `u @ V @ u`."),
        (
            Mistake(
                N_("The distance of the means must be squared."),
                lambda u, mu_s, mu_b, V_s, V_b: u @ (mu_s - mu_b) / (u @ (V_s + V_b) @ u),
            ),
            Mistake(
                N_("`u @ V @ u` is already the variance σ². Do not square it again."),
                lambda u, mu_s, mu_b, V_s, V_b: (
                    (u @ (mu_s - mu_b)) ** 2 / ((u @ V_s @ u) ** 2 + (u @ V_b @ u) ** 2)
                ),
            ),
            Mistake(
                N_("That is only the numerator. Divide by the sum of the two variances."),
                lambda u, mu_s, mu_b, V_s, V_b: (u @ (mu_s - mu_b)) ** 2,
            ),
        ),
    ),
)
