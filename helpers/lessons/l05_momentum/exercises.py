"""The exercises of lesson 5: their solutions, random arguments, hints and usual mistakes."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_

GAMMA_RANGE = (0.6, 0.9)
LAST_STEP_RANGE = (0.2, 0.9)


def coasting_distance(last_step: float, gamma: float) -> float:
    return last_step * gamma / (1 - gamma)


def momentum_step(gradient: Array, last_step: Array, eta: float, gamma: float) -> Array:
    return -eta * gradient + gamma * last_step


def look_ahead_step(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    ahead = w + gamma * last_step
    return -eta * L * ahead + gamma * last_step


def _coasting_distance_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, last_step=LAST_STEP_RANGE, gamma=GAMMA_RANGE)


def _momentum_step_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {
        "gradient": examples.numbers(rng, -2, 2, 2),
        "last_step": examples.numbers(rng, -2, 2, 2),
        **examples.rate(rng),
        **examples.named(rng, gamma=GAMMA_RANGE),
    }


def _look_ahead_step_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {
        **examples.named(rng, w=(1, 3), last_step=LAST_STEP_RANGE, L=(2, 5)),
        **examples.rate(rng),
        **examples.named(rng, gamma=GAMMA_RANGE),
    }


def _no_look_ahead(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    return -eta * L * w + gamma * last_step


def _too_far_ahead(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    ahead = w + last_step
    return -eta * L * ahead + gamma * last_step


def _no_momentum_term(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    ahead = w + gamma * last_step
    return -eta * L * ahead


def _new_weight(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    return w + look_ahead_step(w, last_step, L, eta, gamma)


EXERCISES = (
    Exercise(
        solution=coasting_distance,
        arguments=_coasting_distance_arguments,
        hint=N_("With no slope, each step is γ times the one before. Add up γ + γ² + γ³ + ..."),
        mistakes=(
            Mistake(
                message=N_("You count the last step too, but the ball has already taken that one."),
                function=lambda last_step, gamma: last_step / (1 - gamma),
            ),
            Mistake(
                message=N_("That is only the first step on the flat. Infinitely many follow."),
                function=lambda last_step, gamma: gamma * last_step,
            ),
            Mistake(
                message=N_(
                    "All these steps go the same way, so the series gives 1 - γ, not 1 + γ."
                ),
                function=lambda last_step, gamma: last_step * gamma / (1 + gamma),
            ),
        ),
    ),
    Exercise(
        solution=look_ahead_step,
        arguments=_look_ahead_step_arguments,
        hint=N_(
            "Coasting alone would lead to w + γ·last_step. The slope there is L times that place."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "That is ordinary momentum: you take the slope at w, not at the place ahead."
                ),
                function=_no_look_ahead,
            ),
            Mistake(
                message=N_(
                    "You look too far ahead. Coasting keeps only the share γ of the last step."
                ),
                function=_too_far_ahead,
            ),
            Mistake(
                message=N_(
                    "The slope is right, but the step has lost its share γ of the last one."
                ),
                function=_no_momentum_term,
            ),
            Mistake(
                message=N_("That is the new weight. Return only the step."),
                function=_new_weight,
            ),
        ),
    ),
    Exercise(
        solution=momentum_step,
        arguments=_momentum_step_arguments,
        hint=N_("Add two arrays: the plain step -η·gradient, and γ times the last step."),
        mistakes=(
            Mistake(
                message=N_(
                    "The last step has the wrong sign: your ball brakes where it should coast."
                ),
                function=lambda gradient, last_step, eta, gamma: (
                    -eta * gradient - gamma * last_step
                ),
            ),
            Mistake(
                message=N_("The sign of the gradient is flipped: this step goes uphill."),
                function=lambda gradient, last_step, eta, gamma: eta * gradient + gamma * last_step,
            ),
            Mistake(
                message=N_("η multiplies only the gradient. The last step already contains its η."),
                function=lambda gradient, last_step, eta, gamma: (
                    eta * (gamma * last_step - gradient)
                ),
            ),
            Mistake(
                message=N_("γ is missing, so your ball has no friction."),
                function=lambda gradient, last_step, eta, gamma: -eta * gradient + last_step,
            ),
            Mistake(
                message=N_("That is plain descent: the last step is not used."),
                function=lambda gradient, last_step, eta, gamma: -eta * gradient,
            ),
        ),
    ),
)
