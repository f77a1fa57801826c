"""The exercises of lesson 1."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_
from helpers.lessons.shared.neuron_mistakes import BIAS_MISSING


def activation(w: Array, b: float, x: Array) -> float:
    z = w[0] * x[0] + w[1] * x[1] + b
    return np.tanh(z)


def animal_cost(a: float, t: float) -> float:
    return 0.5 * (t - a) ** 2


def total_cost(w: Array, b: float, X: Array, t: Array) -> float:
    a = np.tanh(X @ w + b)
    return (0.5 * (t - a) ** 2).sum()


def neuron_for_line(m: float, c: float) -> tuple[Array, float]:
    return np.array([m, -1.0]), c


def _weights_and_features(rng: np.random.Generator) -> dict[str, Any]:
    return {**examples.weights(rng), "x": examples.numbers(rng, 0.2, 3, 2)}


def _slope_and_intercept(rng: np.random.Generator) -> dict[str, Any]:
    slope = float(examples.numbers(rng, 1.1, 3))
    intercept = examples.weights(rng)["b"]  # never 0, which would hide a flipped sign
    return {"m": slope, "c": intercept}


HALF_MISSING = N_("The factor ½ is missing.")
TANH_MISSING = N_("The tanh is missing: you use z where the activation a = tanh z belongs.")

EXERCISES = (
    Exercise(
        solution=activation,
        arguments=_weights_and_features,
        hint=N_("First z = w[0] * x[0] + w[1] * x[1] + b, or shorter w @ x + b. Then np.tanh(z)."),
        mistakes=(
            Mistake(message=TANH_MISSING, function=lambda w, b, x: w @ x + b),
            Mistake(message=BIAS_MISSING, function=lambda w, b, x: np.tanh(w @ x)),
            Mistake(
                message=N_(
                    "The bias is added too late. It is part of z, so it goes inside the tanh."
                ),
                function=lambda w, b, x: np.tanh(w @ x) + b,
            ),
            Mistake(
                message=N_("The bias is added twice, once for each weight. Sum first, then add b."),
                function=lambda w, b, x: np.tanh((w * x + b).sum()),
            ),
            Mistake(
                message=N_("That is the tangent, np.tan. The neuron needs np.tanh."),
                function=lambda w, b, x: np.tan(w @ x + b),
            ),
        ),
    ),
    Exercise(
        solution=animal_cost,
        arguments=examples.activation_and_target,
        hint=N_("Take the difference t - a, square it with ** 2, and halve the result."),
        mistakes=(
            Mistake(message=HALF_MISSING, function=lambda a, t: (t - a) ** 2),
            Mistake(message=N_("The square is missing."), function=lambda a, t: 0.5 * (t - a)),
            Mistake(
                message=N_("The ½ has been squared too. It belongs outside the square."),
                function=lambda a, t: (0.5 * (t - a)) ** 2,
            ),
            Mistake(
                message=N_("Brackets are missing: the whole difference is squared, (t - a) ** 2."),
                function=lambda a, t: 0.5 * (t - a**2),
            ),
            Mistake(
                message=N_("That is t - a, with no square. (`** 2` squares; `* 2` only doubles.)"),
                function=lambda a, t: t - a,
            ),
        ),
    ),
    Exercise(
        solution=total_cost,
        arguments=examples.several_animals,
        hint=N_("np.tanh(X @ w + b) is the array of all activations. Find each cost, then .sum()."),
        mistakes=(
            Mistake(message=HALF_MISSING, function=lambda w, b, X, t: 2 * total_cost(w, b, X, t)),
            Mistake(
                message=N_("That is the mean cost. The total cost is the sum over the animals."),
                function=lambda w, b, X, t: total_cost(w, b, X, t) / len(t),
            ),
            Mistake(
                message=N_(
                    "You square the sum, so that errors cancel. Square each error, then sum."
                ),
                function=lambda w, b, X, t: 0.5 * (t - np.tanh(X @ w + b)).sum() ** 2,
            ),
            Mistake(
                message=TANH_MISSING, function=lambda w, b, X, t: 0.5 * ((t - X @ w - b) ** 2).sum()
            ),
            Mistake(message=BIAS_MISSING, function=lambda w, b, X, t: total_cost(w, 0, X, t)),
            Mistake(
                message=N_("Only the first animal is counted. Is the `return` inside your loop?"),
                function=lambda w, b, X, t: total_cost(w, b, X[:1], t[:1]),
            ),
        ),
    ),
    Exercise(
        solution=neuron_for_line,
        arguments=_slope_and_intercept,
        hint=N_(
            "Below the line, x₂ < m·x₁ + c. Rearrange this to the form (...) > 0, and read off z."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "The line is right, but its sides are swapped: z must be positive below it."
                ),
                function=lambda m, c: (np.array([-m, 1]), -c),
            ),
            Mistake(
                message=N_(
                    "Your line has the slope -m. The two weights need opposite signs for m > 0."
                ),
                function=lambda m, c: (np.array([m, 1]), c),
            ),
            Mistake(
                message=N_("The weights are right, but the sign of the bias is flipped."),
                function=lambda m, c: (np.array([m, -1]), -c),
            ),
        ),
    ),
)
