"""The usual mistakes in a neuron's gradient and update, which recur in lessons 1 to 4."""

from collections.abc import Callable

import numpy as np

from helpers.arrays import Array
from helpers.exercises.exercise import Mistake
from helpers.language import N_

BIAS_MISSING = N_("The bias b is missing from z.")
SIGN_FLIPPED = N_("The sign is flipped: this step goes uphill, and raises the cost.")
BIAS_NOT_UPDATED = N_("The bias is not updated. It learns like a weight whose input is always 1.")
ETA_MISSING = N_("The learning rate eta is missing.")
SLOPE_MISSING = N_("The factor 1 - a² is missing. It is the slope of the tanh.")


def _gradient_with(delta: Callable[[float, float, float], float]) -> Callable[..., Array]:
    """Return the function `gradient(w, b, x, t)` that follows from a formula `delta(z, a, t)`."""

    def gradient(w: Array, b: float, x: Array, t: float) -> Array:
        z = float(w @ x + b)
        a = np.tanh(z)
        return delta(z, a, t) * np.append(x, 1)

    return gradient


def _right_delta(w: Array, b: float, x: Array, t: float) -> float:
    a = np.tanh(w @ x + b)
    return -(t - a) * (1 - a**2)


def _gradient_without_inputs(w: Array, b: float, x: Array, t: float) -> Array:
    delta = _right_delta(w, b, x, t)
    return np.array([delta, delta, delta])


def _gradient_with_weights_for_inputs(w: Array, b: float, x: Array, t: float) -> Array:
    return _right_delta(w, b, x, t) * np.append(w, 1)


def _gradient_without_bias(w: Array, b: float, x: Array, t: float) -> Array:
    return _right_delta(w, 0, x, t) * np.append(x, 1)


gradient_without_tanh_slope = _gradient_with(delta=lambda z, a, t: -(t - a))

# Lesson 2 asks for the gradient, and lesson 3 meets the same mistakes inside the update rule.
WRONG_GRADIENTS = (
    Mistake(message=SLOPE_MISSING, function=gradient_without_tanh_slope),
    Mistake(
        message=N_("The slope of the tanh is 1 - a², but you have (1 - a)²."),
        function=_gradient_with(delta=lambda z, a, t: -(t - a) * (1 - a) ** 2),
    ),
    Mistake(
        message=N_("The slope of the tanh is 1 - a², but you have 1 - z²."),
        function=_gradient_with(delta=lambda z, a, t: -(t - a) * (1 - z**2)),
    ),
    Mistake(
        message=N_("The slope of the tanh is 1 - a², but the square is missing."),
        function=_gradient_with(delta=lambda z, a, t: -(t - a) * (1 - a)),
    ),
    Mistake(
        message=N_("The tanh is applied twice. a is already tanh z, so the slope is 1 - a²."),
        function=_gradient_with(delta=lambda z, a, t: -(t - a) * (1 - np.tanh(a) ** 2)),
    ),
    Mistake(
        message=N_("There is a factor 2 too many. The 2 from the square cancels the ½."),
        function=_gradient_with(delta=lambda z, a, t: -2 * (t - a) * (1 - a**2)),
    ),
    Mistake(
        message=N_(
            "The factor xᵢ is missing: each weight's derivative is multiplied by its own input."
        ),
        function=_gradient_without_inputs,
    ),
    Mistake(
        message=N_("The last factor is ∂z/∂wᵢ = xᵢ, the input, but you multiply by the weight."),
        function=_gradient_with_weights_for_inputs,
    ),
    Mistake(message=BIAS_MISSING, function=_gradient_without_bias),
)
