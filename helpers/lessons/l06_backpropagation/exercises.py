"""The exercises of lesson 6."""

from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_

Slopes = tuple[Array, Array, Array, float]


def sigmoid_slope(a: float, s: float) -> float:
    return s * a * (1 - a)


def centre_slopes(delta: float, x: Array, c: Array, sigma: float) -> Array:
    return delta * (c - x) / sigma**2


def backward(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta_out = (a_out - t) * (1 - a_out**2)
    delta = delta_out * w_out * (1 - a**2)
    return np.outer(delta, x), delta, delta_out * a, delta_out


def _slip(
    *, sign: int = 1, output_slope: bool = True, hidden_slope: bool = True, weights: bool = True
) -> Any:
    def wrong(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
        delta_out = sign * (a_out - t) * (1 - output_slope * a_out**2)
        delta = delta_out * w_out**weights * (1 - hidden_slope * a**2)
        return np.outer(delta, x), delta, delta_out * a, delta_out

    return wrong


def _bare_error(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    delta = (a_out - t) * w_out * (1 - a**2)
    return np.outer(delta, x), delta, *backward(x, a, a_out, w_out, t)[2:]


def _bias_slopes_twice(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    return backward(np.ones_like(x), a, a_out, w_out, t)


def _weights_for_activations(x: Array, a: Array, a_out: float, w_out: Array, t: float) -> Slopes:
    slopes_W, delta, _slopes_w_out, delta_out = backward(x, a, a_out, w_out, t)
    return slopes_W, delta, delta_out * w_out, delta_out


def _forward_pass(rng: np.random.Generator) -> dict[str, Any]:
    sizes = examples.numbers(rng, 0.2, 0.9, 9) * examples.targets(rng, 9)
    x, a, w_out, (a_out,) = np.split(sizes, [2, 5, 8])
    return {"x": x, "a": a, "a_out": a_out, "w_out": w_out, "t": examples.targets(rng, 1)[0]}


EXERCISES = (
    Exercise(
        sigmoid_slope,
        lambda rng: {
            "a": float(examples.numbers(rng, 0.1, 0.9)),
            "s": float(examples.numbers(rng, 1.5, 4)),
        },
        N_("The derivative is s·e/(1 + e)², with e = exp(-sz). What are 1/(1 + e) and e/(1 + e)?"),
        (
            Mistake(N_("The inner derivative s is missing."), lambda a, s: a * (1 - a)),
            Mistake(
                N_("1 - a² belongs to the tanh, not to the sigmoid."), lambda a, s: s * (1 - a**2)
            ),
            Mistake(
                N_("The sign is flipped: the two minus signs of the chain rule cancel."),
                lambda a, s: -sigmoid_slope(a, s),
            ),
            Mistake(
                N_("You put a through the sigmoid again. It already is the sigmoid's value."),
                lambda a, s: sigmoid_slope(1 / (1 + np.exp(-s * a)), s),
            ),
        ),
    ),
    Exercise(
        centre_slopes,
        lambda rng: {
            "delta": float(examples.numbers(rng, 0.2, 0.9)),
            "x": examples.numbers(rng, 0, 4, 2),
            "c": examples.numbers(rng, 0, 4, 2),
            "sigma": float(examples.numbers(rng, 1.2, 2)),
        },
        N_("z = ((x₁ - c₁)² + (x₂ - c₂)²)/(2σ²). Differentiate by c₁, and multiply by δ."),
        (
            Mistake(
                N_("The sign is flipped: the inner derivative of x - c with respect to c is -1."),
                lambda delta, x, c, sigma: delta * (x - c) / sigma**2,
            ),
            Mistake(
                N_("The square brings down a 2, which cancels the 2 in the denominator."),
                lambda delta, x, c, sigma: delta * (c - x) / (2 * sigma**2),
            ),
            Mistake(
                N_("That is ∂z/∂c. The slope of the cost has the factor δ as well."),
                lambda delta, x, c, sigma: (c - x) / sigma**2,
            ),
            Mistake(
                N_("δ·x holds only for a weighted sum. Here ∂z/∂c is something else."),
                lambda delta, x, c, sigma: delta * x,
            ),
        ),
    ),
    Exercise(
        backward,
        _forward_pass,
        N_(
            "Find delta_out as for one neuron. Multiply it by w_out and by the hidden tanh's "
            "slope to get the three hidden δ. np.outer(delta, x) is the table of all δⱼ·xᵢ."
        ),
        (
            Mistake(N_("Every sign is flipped: ∂Cₓ/∂a is +(a - t)."), _slip(sign=-1)),
            Mistake(N_("The hidden δ lack the factor 1 - a²."), _slip(hidden_slope=False)),
            Mistake(N_("The output's δ lacks the factor 1 - a_out²."), _slip(output_slope=False)),
            Mistake(
                N_("The error must travel back through the links: the hidden δ lack w_out."),
                _slip(weights=False),
            ),
            Mistake(N_("You send back a_out - t. Send back the whole of delta_out."), _bare_error),
            Mistake(N_("The slopes of W lack the input xᵢ of their link."), _bias_slopes_twice),
            Mistake(
                N_("The slope of an output weight is δ times what the link carries, which is a."),
                _weights_for_activations,
            ),
        ),
    ),
)
