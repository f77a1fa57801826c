"""The exercises of lesson 3."""

from collections.abc import Callable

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


def _linear_with_tanh_slope(
    w: Array, b: float, x: Array, t: float, eta: float
) -> tuple[Array, float]:
    return linear_update(w, b, x, t, eta * (1 - float(w @ x + b) ** 2))


def _update_with(slopes: Callable[..., Array]) -> Callable[..., tuple[Array, float]]:
    def wrong_update(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
        step = -eta * slopes(w, b, x, t)
        return w + step[:2], b + step[2]

    return wrong_update


def _bias_too_late(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    new_w = update(w, b, x, t, eta)[0]
    return new_w, update(new_w, b, x, t, eta)[1]


def _step_alone(w: Array, b: float, x: Array, t: float, eta: float) -> tuple[Array, float]:
    new_w, new_b = update(w, b, x, t, eta)
    return new_w - w, new_b - b


EXERCISES = (
    Exercise(
        update,
        lambda rng: examples.one_animal(rng) | examples.rate(rng),
        N_("Find a, then eta * (t - a) * (1 - a**2). Add this to b, and x times this to w."),
        (
            Mistake(SIGN_FLIPPED, lambda w, b, x, t, eta: update(w, b, x, t, -eta)),
            Mistake(BIAS_NOT_UPDATED, lambda w, b, x, t, eta: (update(w, b, x, t, eta)[0], b)),
            Mistake(ETA_MISSING, lambda w, b, x, t, eta: update(w, b, x, t, 1)),
            Mistake(
                N_("The learning rate eta is missing from the bias's step."),
                lambda w, b, x, t, eta: (update(w, b, x, t, eta)[0], update(w, b, x, t, 1)[1]),
            ),
            Mistake(
                N_("Your rate is always 0.1. Use the argument eta."),
                lambda w, b, x, t, eta: update(w, b, x, t, 0.1),
            ),
            Mistake(
                N_("You return the step alone. Add it to the old w and b."),
                _step_alone,
            ),
            Mistake(
                N_("The bias uses an activation from the new weights. Find a once, at the start."),
                _bias_too_late,
            ),
            *(Mistake(slip.message, _update_with(slip.function)) for slip in WRONG_GRADIENTS),
        ),
    ),
    Exercise(
        accuracy,
        examples.several_animals,
        N_("Turn X @ w + b into verdicts of ±1, compare them with t, and take the .mean()."),
        (
            Mistake(
                N_("That is the share of wrong verdicts. Accuracy is the share of right ones."),
                lambda w, b, X, t: 1 - accuracy(w, b, X, t),
            ),
            Mistake(
                N_("That is the number of right verdicts. Divide it by the number of rows."),
                lambda w, b, X, t: accuracy(w, b, X, t) * len(t),
            ),
            Mistake(BIAS_MISSING, lambda w, b, X, t: accuracy(w, 0, X, t)),
            Mistake(
                N_("That is a percentage. Give a share between 0 and 1."),
                lambda w, b, X, t: 100 * accuracy(w, b, X, t),
            ),
            Mistake(
                N_("No row counts as right. Compare t with the verdict ±1, not with z or a."),
                lambda w, b, X, t: 0.0,
            ),
            Mistake(
                N_("Your verdicts are True and False, and False never equals the target -1."),
                lambda w, b, X, t: ((X @ w + b > 0) == t).mean(),
            ),
        ),
    ),
    Exercise(
        linear_update,
        lambda rng: examples.one_animal(rng) | examples.rate(rng),
        N_("Go through the three factors of the chain rule. What is ∂a/∂z if a = z?"),
        (
            Mistake(SIGN_FLIPPED, lambda w, b, x, t, eta: linear_update(w, b, x, t, -eta)),
            Mistake(N_("That is the rule with the tanh. This neuron has a = z."), update),
            Mistake(
                N_("The factor 1 - a² was the slope of the tanh. For a = z, the slope is 1."),
                _linear_with_tanh_slope,
            ),
            Mistake(
                N_("The factors are right, but your a is still tanh z. This neuron has a = z."),
                _update_with(WRONG_GRADIENTS[0].function),
            ),
        ),
    ),
)
