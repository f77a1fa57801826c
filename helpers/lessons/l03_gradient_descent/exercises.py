"""The exercises of lesson 3."""

from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_
from helpers.lessons.shared.neuron_mistakes import (
    BIAS_MISSING,
    BIAS_NOT_UPDATED,
    ETA_MISSING,
    SIGN_FLIPPED,
    WRONG_GRADIENTS,
    gradient_without_tanh_slope,
)


def update(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    a = np.tanh(w @ x + b)
    push = eta * (t - a) * (1 - a**2)
    return w + push * x, b + push


def accuracy(w: Array, b: float, X: Array, t: Array) -> float:
    verdicts = np.where(X @ w + b > 0, 1, -1)
    return (verdicts == t).mean()


def linear_update(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    a = w[0] * x[0] + w[1] * x[1] + b
    push = eta * (t - a)
    return w + push * x, b + push


def _animal_and_rate(rng: np.random.Generator) -> dict[str, Any]:
    return examples.one_animal(rng) | examples.rate(rng)


def _update_with(gradient: Callable[..., Array]) -> Callable[..., tuple[Array, float]]:
    """Return the update rule that follows from a wrong `gradient(w, b, x, t)`."""

    def wrong_update(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
        w1_step, w2_step, b_step = -eta * gradient(w, b, x, t)
        return w + np.array([w1_step, w2_step]), b + b_step

    return wrong_update


def _bias_not_updated(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    new_w, _new_b = update(w, b, x, t, eta)
    return new_w, b


def _bias_without_eta(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    new_w, _new_b = update(w, b, x, t, eta)
    _new_w, new_b = update(w, b, x, t, eta=1)
    return new_w, new_b


def _step_alone(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    new_w, new_b = update(w, b, x, t, eta)
    return new_w - w, new_b - b


def _bias_from_new_weights(
    w: Array, b: float, x: Array, t: float, eta: float
) -> tuple[Array, float]:
    new_w, _new_b = update(w, b, x, t, eta)
    _new_w, new_b = update(new_w, b, x, t, eta)
    return new_w, new_b


def _linear_with_tanh_slope(
    w: Array, b: float, x: Array, t: float, eta: float
) -> tuple[Array, float]:
    a = float(w @ x + b)
    return linear_update(w, b, x, t, eta * (1 - a**2))


_MISTAKES_IN_THE_GRADIENT = [
    Mistake(message=mistake.message, function=_update_with(mistake.function))
    for mistake in WRONG_GRADIENTS
]

EXERCISES = (
    Exercise(
        solution=update,
        arguments=_animal_and_rate,
        hint=N_("Find a, then eta * (t - a) * (1 - a**2). Add this to b, and x times this to w."),
        mistakes=(
            Mistake(
                message=SIGN_FLIPPED, function=lambda w, b, x, t, eta: update(w, b, x, t, -eta)
            ),
            Mistake(message=BIAS_NOT_UPDATED, function=_bias_not_updated),
            Mistake(
                message=ETA_MISSING, function=lambda w, b, x, t, eta: update(w, b, x, t, eta=1)
            ),
            Mistake(
                message=N_("The learning rate eta is missing from the bias's step."),
                function=_bias_without_eta,
            ),
            Mistake(
                message=N_("Your rate is always 0.1. Use the argument eta."),
                function=lambda w, b, x, t, eta: update(w, b, x, t, eta=0.1),
            ),
            Mistake(
                message=N_("You return the step alone. Add it to the old w and b."),
                function=_step_alone,
            ),
            Mistake(
                message=N_(
                    "The bias uses an activation from the new weights. Find a once, at the start."
                ),
                function=_bias_from_new_weights,
            ),
            *_MISTAKES_IN_THE_GRADIENT,
        ),
    ),
    Exercise(
        solution=accuracy,
        arguments=examples.several_animals,
        hint=N_("Turn X @ w + b into verdicts of ±1, compare them with t, and take the .mean()."),
        mistakes=(
            Mistake(
                message=N_(
                    "That is the share of wrong verdicts. Accuracy is the share of right ones."
                ),
                function=lambda w, b, X, t: 1 - accuracy(w, b, X, t),
            ),
            Mistake(
                message=N_(
                    "That is the number of right verdicts. Divide it by the number of rows."
                ),
                function=lambda w, b, X, t: accuracy(w, b, X, t) * len(t),
            ),
            Mistake(message=BIAS_MISSING, function=lambda w, b, X, t: accuracy(w, 0, X, t)),
            Mistake(
                message=N_("That is a percentage. Give a share between 0 and 1."),
                function=lambda w, b, X, t: 100 * accuracy(w, b, X, t),
            ),
            Mistake(
                message=N_(
                    "No row counts as right. Compare t with the verdict ±1, not with z or a."
                ),
                function=lambda w, b, X, t: 0.0,
            ),
            Mistake(
                message=N_(
                    "Your verdicts are True and False, and False never equals the target -1."
                ),
                function=lambda w, b, X, t: ((X @ w + b > 0) == t).mean(),
            ),
        ),
    ),
    Exercise(
        solution=linear_update,
        arguments=_animal_and_rate,
        hint=N_("Go through the three factors of the chain rule. What is ∂a/∂z if a = z?"),
        mistakes=(
            Mistake(
                message=SIGN_FLIPPED,
                function=lambda w, b, x, t, eta: linear_update(w, b, x, t, -eta),
            ),
            Mistake(
                message=N_("That is the rule with the tanh. This neuron has a = z."),
                function=update,
            ),
            Mistake(
                message=N_(
                    "The factor 1 - a² was the slope of the tanh. For a = z, the slope is 1."
                ),
                function=_linear_with_tanh_slope,
            ),
            Mistake(
                message=N_(
                    "The factors are right, but your a is still tanh z. This neuron has a = z."
                ),
                function=_update_with(gradient_without_tanh_slope),
            ),
        ),
    ),
)
