"""The exercises of lesson 1."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_
from helpers.lessons.shared.neuron_mistakes import (
    BIAS_MISSING,
)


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


HALF_MISSING = N_("The factor ½ is missing.")
TANH_MISSING = N_("The tanh is missing: you use z where the activation a = tanh z belongs.")

EXERCISES = (
    Exercise(
        activation,
        lambda rng: {**examples.weights(rng), "x": examples.numbers(rng, 0.2, 3, 2)},
        N_("First z = w[0] * x[0] + w[1] * x[1] + b, or shorter w @ x + b. Then np.tanh(z)."),
        (
            Mistake(TANH_MISSING, lambda w, b, x: w @ x + b),
            Mistake(BIAS_MISSING, lambda w, b, x: np.tanh(w @ x)),
            Mistake(
                N_("The bias is added too late. It is part of z, so it goes inside the tanh."),
                lambda w, b, x: np.tanh(w @ x) + b,
            ),
            Mistake(
                N_("The bias is added twice, once for each weight. Sum first, then add b."),
                lambda w, b, x: np.tanh((w * x + b).sum()),
            ),
            Mistake(
                N_("That is the tangent, np.tan. The neuron needs np.tanh."),
                lambda w, b, x: np.tan(w @ x + b),
            ),
        ),
    ),
    Exercise(
        animal_cost,
        examples.activation_and_target,
        N_("Take the difference t - a, square it with ** 2, and halve the result."),
        (
            Mistake(HALF_MISSING, lambda a, t: (t - a) ** 2),
            Mistake(N_("The square is missing."), lambda a, t: 0.5 * (t - a)),
            Mistake(
                N_("The ½ has been squared too. It belongs outside the square."),
                lambda a, t: (0.5 * (t - a)) ** 2,
            ),
            Mistake(
                N_("Brackets are missing: the whole difference is squared, (t - a) ** 2."),
                lambda a, t: 0.5 * (t - a**2),
            ),
            Mistake(
                N_("That is t - a, with no square. (`** 2` squares; `* 2` only doubles.)"),
                lambda a, t: t - a,
            ),
        ),
    ),
    Exercise(
        total_cost,
        examples.several_animals,
        N_("np.tanh(X @ w + b) is the array of all activations. Find each cost, then .sum()."),
        (
            Mistake(HALF_MISSING, lambda w, b, X, t: 2 * total_cost(w, b, X, t)),
            Mistake(
                N_("That is the mean cost. The total cost is the sum over the animals."),
                lambda w, b, X, t: total_cost(w, b, X, t) / len(t),
            ),
            Mistake(
                N_("You square the sum, so that errors cancel. Square each error, then sum."),
                lambda w, b, X, t: 0.5 * (t - np.tanh(X @ w + b)).sum() ** 2,
            ),
            Mistake(TANH_MISSING, lambda w, b, X, t: 0.5 * ((t - X @ w - b) ** 2).sum()),
            Mistake(BIAS_MISSING, lambda w, b, X, t: total_cost(w, 0, X, t)),
            Mistake(
                N_("Only the first animal is counted. Is the `return` inside your loop?"),
                lambda w, b, X, t: total_cost(w, b, X[:1], t[:1]),
            ),
        ),
    ),
    Exercise(
        neuron_for_line,
        lambda rng: {"m": float(examples.numbers(rng, 1.1, 3)), "c": examples.weights(rng)["b"]},
        N_("Below the line, x₂ < m·x₁ + c. Rearrange this to the form (...) > 0, and read off z."),
        (
            Mistake(
                N_("The line is right, but its sides are swapped: z must be positive below it."),
                lambda m, c: (np.array([-m, 1]), -c),
            ),
            Mistake(
                N_("Your line has the slope -m. The two weights need opposite signs for m > 0."),
                lambda m, c: (np.array([m, 1]), c),
            ),
            Mistake(
                N_("The weights are right, but the sign of the bias is flipped."),
                lambda m, c: (np.array([m, -1]), -c),
            ),
        ),
    ),
)
