"""The exercises of lesson 7."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_


def count_parameters(sizes: list[int]) -> int:
    return sum((sizes[k - 1] + 1) * sizes[k] for k in range(1, len(sizes)))


def circle_neuron(c1: float, c2: float, r: float) -> tuple[Array, float]:
    return np.array([2 * c1, 2 * c2, -1, -1]), r**2 - c1**2 - c2**2


def collapse(W: Array, b: Array, w_out: Array, b_out: float) -> tuple[Array, float]:
    return w_out @ W, np.dot(w_out, b) + b_out


EXERCISES = (
    Exercise(
        count_parameters,
        lambda rng: {"sizes": [*rng.integers(2, 9, rng.integers(2, 5)).tolist(), 1]},
        N_("Each neuron has a weight for every neuron in the layer before it, and one bias."),
        (
            Mistake(
                N_("You count the weights, but not the biases."),
                lambda sizes: count_parameters(sizes) - sum(sizes[1:]),
            ),
            Mistake(
                N_("The input layer has no biases: it only holds the features."),
                lambda sizes: count_parameters(sizes) + sizes[0],
            ),
            Mistake(
                N_("The bias belongs to the receiving neuron, not to the sending one."),
                lambda sizes: count_parameters(sizes[::-1]),
            ),
        ),
    ),
    Exercise(
        circle_neuron,
        lambda rng: {name: float(examples.numbers(rng, 0.3, 1.9)) for name in ("c1", "c2", "r")},
        N_("Multiply out both brackets, and collect the terms in x₁, x₂, x₁², x₂² and the rest."),
        (
            Mistake(
                N_("The bias lacks the squares of c₁ and c₂, which come from the brackets."),
                lambda c1, c2, r: (circle_neuron(c1, c2, r)[0], r**2),
            ),
            Mistake(
                N_("The weights of x₁ and x₂ have the wrong sign: minus times minus is plus."),
                lambda c1, c2, r: circle_neuron(-c1, -c2, r),
            ),
            Mistake(
                N_("The middle term of (x - c)² is -2cx: a factor 2 is missing."),
                lambda c1, c2, r: (np.array([c1, c2, -1, -1]), circle_neuron(c1, c2, r)[1]),
            ),
            Mistake(
                N_("Every sign is flipped: your z is positive outside the circle."),
                lambda c1, c2, r: tuple(-part for part in circle_neuron(c1, c2, r)),
            ),
        ),
    ),
    Exercise(
        collapse,
        lambda rng: {
            "W": examples.numbers(rng, -2, 2, 3, 2),
            "b": examples.numbers(rng, -2, 2, 3),
            "w_out": examples.numbers(rng, -2, 2, 3),
            "b_out": float(examples.numbers(rng, 0.1, 2)),
        },
        N_("Multiply out w_out @ (W @ x + b) + b_out, and look at what multiplies x."),
        (
            Mistake(
                N_("The hidden biases are lost. They reach the output too, through w_out."),
                lambda W, b, w_out, b_out: (w_out @ W, b_out),
            ),
            Mistake(
                N_("Each hidden bias is multiplied by its output weight, before they are added."),
                lambda W, b, w_out, b_out: (w_out @ W, b.sum() + b_out),
            ),
            Mistake(N_("b_out is missing."), lambda W, b, w_out, b_out: collapse(W, b, w_out, 0)),
        ),
    ),
)
