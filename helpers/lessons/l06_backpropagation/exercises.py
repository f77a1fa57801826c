"""The exercises of lesson 6: their solutions, random arguments, hints and usual mistakes."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_

# The slopes of the hidden weights, the hidden biases, the output weights and the output's bias.
Slopes = tuple[Array, Array, Array, float]


def sigmoid_slope(a: float, s: float) -> float:
    return s * a * (1 - a)


def centre_slopes(delta: float, x: Array, c: Array, sigma: float) -> Array:
    return delta * (c - x) / sigma**2


def backward(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = (a_out - t) * (1 - a_out**2)
    delta = delta_out * w_out * (1 - a**2)
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _sigmoid_slope_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return examples.named(rng, a=(0.1, 0.9), s=(1.5, 4))


def _centre_slopes_arguments(rng: np.random.Generator) -> dict[str, Any]:
    return {
        "delta": float(examples.numbers(rng, 0.2, 0.9)),
        "x": examples.numbers(rng, 0, 4, 2),
        "c": examples.numbers(rng, 0, 4, 2),
        "sigma": float(examples.numbers(rng, 1.2, 2)),
    }


def _backward_arguments(rng: np.random.Generator) -> dict[str, Any]:
    # No number is 0 or ±1, which would hide a missing factor.
    sizes = examples.numbers(rng, 0.2, 0.9, 9)
    signs = examples.targets(rng, 9)
    values = sizes * signs
    return {
        "x": values[:2],
        "a": values[2:5],
        "a_out": values[8],
        "w_out": values[5:8],
        "t": examples.targets(rng, 1)[0],
    }


def _sigmoid_applied_twice(a: float, s: float) -> float:
    sigmoid_of_a = 1 / (1 + np.exp(-s * a))
    return sigmoid_slope(sigmoid_of_a, s)


def _flipped_signs(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = (t - a_out) * (1 - a_out**2)
    delta = delta_out * w_out * (1 - a**2)
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _no_hidden_slope(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = (a_out - t) * (1 - a_out**2)
    delta = delta_out * w_out
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _no_output_slope(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = a_out - t
    delta = delta_out * w_out * (1 - a**2)
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _no_output_weights(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    return backward(x, a, a_out, np.ones_like(w_out), t)


def _bare_error_sent_back(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = (a_out - t) * (1 - a_out**2)
    delta = (a_out - t) * w_out * (1 - a**2)
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _no_inputs(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    return backward(np.ones_like(x), a, a_out, w_out, t)


def _weights_for_activations(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    slopes_W, delta, _slopes_w_out, delta_out = backward(x, a, a_out, w_out, t)
    return slopes_W, delta, delta_out * w_out, delta_out


EXERCISES = (
    Exercise(
        solution=sigmoid_slope,
        arguments=_sigmoid_slope_arguments,
        hint=N_(
            "The derivative is s·e/(1 + e)², with e = exp(-sz). What are 1/(1 + e) and e/(1 + e)?"
        ),
        mistakes=(
            Mistake(
                message=N_("The inner derivative s is missing."),
                function=lambda a, s: a * (1 - a),
            ),
            Mistake(
                message=N_("1 - a² belongs to the tanh, not to the sigmoid."),
                function=lambda a, s: s * (1 - a**2),
            ),
            Mistake(
                message=N_("The sign is flipped: the two minus signs of the chain rule cancel."),
                function=lambda a, s: -sigmoid_slope(a, s),
            ),
            Mistake(
                message=N_(
                    "You put a through the sigmoid again. It already is the sigmoid's value."
                ),
                function=_sigmoid_applied_twice,
            ),
        ),
    ),
    Exercise(
        solution=centre_slopes,
        arguments=_centre_slopes_arguments,
        hint=N_("z = ((x₁ - c₁)² + (x₂ - c₂)²)/(2σ²). Differentiate by c₁, and multiply by δ."),
        mistakes=(
            Mistake(
                message=N_(
                    "The sign is flipped: the inner derivative of x - c with respect to c is -1."
                ),
                function=lambda delta, x, c, sigma: delta * (x - c) / sigma**2,
            ),
            Mistake(
                message=N_("The square brings down a 2, which cancels the 2 in the denominator."),
                function=lambda delta, x, c, sigma: delta * (c - x) / (2 * sigma**2),
            ),
            Mistake(
                message=N_("That is ∂z/∂c. The slope of the cost has the factor δ as well."),
                function=lambda delta, x, c, sigma: (c - x) / sigma**2,
            ),
            Mistake(
                message=N_("δ·x holds only for a weighted sum. Here ∂z/∂c is something else."),
                function=lambda delta, x, c, sigma: delta * x,
            ),
        ),
    ),
    Exercise(
        solution=backward,
        arguments=_backward_arguments,
        hint=N_(
            "Find delta_out as for one neuron. Multiply it by w_out and by the hidden tanh's "
            "slope to get the three hidden δ. np.outer(delta, x) is the table of all δⱼ·xᵢ."
        ),
        mistakes=(
            Mistake(
                message=N_("Every sign is flipped: ∂Cₓ/∂a is +(a - t)."),
                function=_flipped_signs,
            ),
            Mistake(
                message=N_("The hidden δ lack the factor 1 - a²."),
                function=_no_hidden_slope,
            ),
            Mistake(
                message=N_("The output's δ lacks the factor 1 - a_out²."),
                function=_no_output_slope,
            ),
            Mistake(
                message=N_(
                    "The error must travel back through the links: the hidden δ lack w_out."
                ),
                function=_no_output_weights,
            ),
            Mistake(
                message=N_("You send back a_out - t. Send back the whole of delta_out."),
                function=_bare_error_sent_back,
            ),
            Mistake(
                message=N_("The slopes of W lack the input xᵢ of their link."),
                function=_no_inputs,
            ),
            Mistake(
                message=N_(
                    "The slope of an output weight is δ times what the link carries, which is a."
                ),
                function=_weights_for_activations,
            ),
        ),
    ),
)
