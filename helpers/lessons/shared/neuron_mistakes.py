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


def gradient_with(delta: Callable[[float, float, float], float]) -> Callable[..., Array]:
    """The gradient that a wrong `delta(z, a, t)` leads to."""
    return lambda w, b, x, t: delta(z := w @ x + b, np.tanh(z), t) * np.append(x, 1)


_right_gradient = gradient_with(lambda z, a, t: -(t - a) * (1 - a**2))

SLOPE_MISSING = N_("The factor 1 - a² is missing. It is the slope of the tanh.")

# Lesson 3 meets the same slips again, inside the update rule.
WRONG_GRADIENTS = (
    Mistake(
        SLOPE_MISSING,
        gradient_with(lambda z, a, t: -(t - a)),
    ),
    Mistake(
        N_("The slope of the tanh is 1 - a², but you have (1 - a)²."),
        gradient_with(lambda z, a, t: -(t - a) * (1 - a) ** 2),
    ),
    Mistake(
        N_("The slope of the tanh is 1 - a², but you have 1 - z²."),
        gradient_with(lambda z, a, t: -(t - a) * (1 - z**2)),
    ),
    Mistake(
        N_("The slope of the tanh is 1 - a², but the square is missing."),
        gradient_with(lambda z, a, t: -(t - a) * (1 - a)),
    ),
    Mistake(
        N_("The tanh is applied twice. a is already tanh z, so the slope is 1 - a²."),
        gradient_with(lambda z, a, t: -(t - a) * (1 - np.tanh(a) ** 2)),
    ),
    Mistake(
        N_("There is a factor 2 too many. The 2 from the square cancels the ½."),
        gradient_with(lambda z, a, t: -2 * (t - a) * (1 - a**2)),
    ),
    Mistake(
        N_("The factor xᵢ is missing: each weight's derivative is multiplied by its own input."),
        lambda w, b, x, t: np.full(3, _right_gradient(w, b, x, t)[2]),
    ),
    Mistake(
        N_("The last factor is ∂z/∂wᵢ = xᵢ, the input, but you multiply by the weight."),
        lambda w, b, x, t: _right_gradient(w, b, x, t)[2] * np.append(w, 1),
    ),
    Mistake(
        BIAS_MISSING,
        lambda w, b, x, t: _right_gradient(w, 0, x, t),
    ),
)
