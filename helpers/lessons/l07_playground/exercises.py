"""The exercises of lesson 7: their solutions, random arguments, hints and usual mistakes."""

from typing import Any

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


def _count_parameters_arguments(rng: np.random.Generator) -> dict[str, Any]:
    layers_before_output = rng.integers(2, 5)
    sizes = rng.integers(2, 9, size=layers_before_output).tolist()
    return {"sizes": [*sizes, 1]}


def _circle_neuron_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, c1=(0.3, 1.9), c2=(0.3, 1.9), r=(0.3, 1.9))


def _collapse_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {
        "W": examples.numbers(rng, -2, 2, 3, 2),
        "b": examples.numbers(rng, -2, 2, 3),
        "w_out": examples.numbers(rng, -2, 2, 3),
        "b_out": float(examples.numbers(rng, 0.1, 2)),
    }


def _no_biases(sizes: list[int]) -> int:
    return sum(sizes[k - 1] * sizes[k] for k in range(1, len(sizes)))


def _biases_for_the_inputs(sizes: list[int]) -> int:
    return count_parameters(sizes) + sizes[0]


def _biases_at_the_sender(sizes: list[int]) -> int:
    return sum(sizes[k - 1] * (sizes[k] + 1) for k in range(1, len(sizes)))


def _bias_without_centre(c1: float, c2: float, r: float) -> tuple[Array, float]:
    w, _b = circle_neuron(c1, c2, r)
    return w, r**2


def _mirrored_centre(c1: float, c2: float, r: float) -> tuple[Array, float]:
    return circle_neuron(-c1, -c2, r)


def _no_factor_two(c1: float, c2: float, r: float) -> tuple[Array, float]:
    _w, b = circle_neuron(c1, c2, r)
    return np.array([c1, c2, -1, -1]), b


def _positive_outside(c1: float, c2: float, r: float) -> tuple[Array, float]:
    w, b = circle_neuron(c1, c2, r)
    return -w, -b


EXERCISES = (
    Exercise(
        solution=count_parameters,
        arguments=_count_parameters_arguments,
        hint=N_("Each neuron has a weight for every neuron in the layer before it, and one bias."),
        mistakes=(
            Mistake(
                message=N_("You count the weights, but not the biases."),
                function=_no_biases,
            ),
            Mistake(
                message=N_("The input layer has no biases: it only holds the features."),
                function=_biases_for_the_inputs,
            ),
            Mistake(
                message=N_("The bias belongs to the receiving neuron, not to the sending one."),
                function=_biases_at_the_sender,
            ),
        ),
    ),
    Exercise(
        solution=circle_neuron,
        arguments=_circle_neuron_arguments,
        hint=N_(
            "Multiply out both brackets, and collect the terms in x₁, x₂, x₁², x₂² and the rest."
        ),
        mistakes=(
            Mistake(
                message=N_(
                    "The bias lacks the squares of c₁ and c₂, which come from the brackets."
                ),
                function=_bias_without_centre,
            ),
            Mistake(
                message=N_(
                    "The weights of x₁ and x₂ have the wrong sign: minus times minus is plus."
                ),
                function=_mirrored_centre,
            ),
            Mistake(
                message=N_("The middle term of (x - c)² is -2cx: a factor 2 is missing."),
                function=_no_factor_two,
            ),
            Mistake(
                message=N_("Every sign is flipped: your z is positive outside the circle."),
                function=_positive_outside,
            ),
        ),
    ),
    Exercise(
        solution=collapse,
        arguments=_collapse_arguments,
        hint=N_("Multiply out w_out @ (W @ x + b) + b_out, and look at what multiplies x."),
        mistakes=(
            Mistake(
                message=N_("The hidden biases are lost. They reach the output too, through w_out."),
                function=lambda W, b, w_out, b_out: (w_out @ W, b_out),
            ),
            Mistake(
                message=N_(
                    "Each hidden bias is multiplied by its output weight, before they are added."
                ),
                function=lambda W, b, w_out, b_out: (w_out @ W, b.sum() + b_out),
            ),
            Mistake(
                message=N_("b_out is missing."),
                function=lambda W, b, w_out, b_out: collapse(W, b, w_out, 0),
            ),
        ),
    ),
)
