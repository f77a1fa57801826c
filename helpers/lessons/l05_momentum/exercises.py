"""The exercises of lesson 5."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def coasting_distance(last_step: float, gamma: float) -> float:
    return last_step * gamma / (1 - gamma)


def momentum_step(gradient: Array, last_step: Array, eta: float, gamma: float) -> Array:
    return -eta * gradient + gamma * last_step


def look_ahead_step(w: float, last_step: float, L: float, eta: float, gamma: float) -> float:
    ahead = w + gamma * last_step
    return -eta * L * ahead + gamma * last_step


def _gamma(rng: np.random.Generator) -> dict[str, Any]:
    return {"gamma": float(examples.numbers(rng, 0.6, 0.9))}


def _a_step(rng: np.random.Generator) -> dict[str, Any]:
    return {"last_step": float(examples.numbers(rng, 0.2, 0.9))}


EXERCISES = (
    Exercise(
        coasting_distance,
        lambda rng: _a_step(rng) | _gamma(rng),
        N_("With no slope, each step is γ times the one before. Add up γ + γ² + γ³ + ..."),
        (
            Mistake(
                N_("You count the last step too, but the ball has already taken that one."),
                lambda last_step, gamma: last_step / (1 - gamma),
            ),
            Mistake(
                N_("That is only the first step on the flat. Infinitely many follow."),
                lambda last_step, gamma: gamma * last_step,
            ),
            Mistake(
                N_("All these steps go the same way, so the series gives 1 - γ, not 1 + γ."),
                lambda last_step, gamma: last_step * gamma / (1 + gamma),
            ),
        ),
    ),
    Exercise(
        look_ahead_step,
        lambda rng: (
            {"w": float(examples.numbers(rng, 1, 3))}
            | _a_step(rng)
            | {"L": float(examples.numbers(rng, 2, 5))}
            | examples.rate(rng)
            | _gamma(rng)
        ),
        N_("Coasting alone would lead to w + γ·last_step. The slope there is L times that place."),
        (
            Mistake(
                N_("That is ordinary momentum: you take the slope at w, not at the place ahead."),
                lambda w, last_step, L, eta, gamma: -eta * L * w + gamma * last_step,
            ),
            Mistake(
                N_("You look too far ahead. Coasting keeps only the share γ of the last step."),
                lambda w, last_step, L, eta, gamma: -eta * L * (w + last_step) + gamma * last_step,
            ),
            Mistake(
                N_("The slope is right, but the step has lost its share γ of the last one."),
                lambda w, last_step, L, eta, gamma: -eta * L * (w + gamma * last_step),
            ),
            Mistake(
                N_("That is the new weight. Return only the step."),
                lambda w, last_step, L, eta, gamma: (
                    w + look_ahead_step(w, last_step, L, eta, gamma)
                ),
            ),
        ),
    ),
    Exercise(
        momentum_step,
        lambda rng: (
            {name: examples.numbers(rng, -2, 2, 2) for name in ("gradient", "last_step")}
            | examples.rate(rng)
            | _gamma(rng)
        ),
        N_("Add two arrays: the plain step -η·gradient, and γ times the last step."),
        (
            Mistake(
                N_("The last step has the wrong sign: your ball brakes where it should coast."),
                lambda gradient, last_step, eta, gamma: -eta * gradient - gamma * last_step,
            ),
            Mistake(
                N_("The sign of the gradient is flipped: this step goes uphill."),
                lambda gradient, last_step, eta, gamma: eta * gradient + gamma * last_step,
            ),
            Mistake(
                N_("η multiplies only the gradient. The last step already contains its η."),
                lambda gradient, last_step, eta, gamma: eta * (gamma * last_step - gradient),
            ),
            Mistake(
                N_("γ is missing, so your ball has no friction."),
                lambda gradient, last_step, eta, gamma: -eta * gradient + last_step,
            ),
            Mistake(
                N_("That is plain descent: the last step is not used."),
                lambda gradient, last_step, eta, gamma: -eta * gradient,
            ),
        ),
    ),
)
