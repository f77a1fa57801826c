"""The exercises of lesson 17."""

from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_

Step = Callable[[float, float], float]


def true_slope(x: Array, u: float) -> float:
    slope = 0.0
    for x_n in x:
        slope = x_n + u * slope
    return slope


def fading_share(deviations: Array) -> Array:
    now, later = deviations[:-1], deviations[1:]
    return now @ later / (now @ now)


def outputs_in_time(step: Step, bits: Array) -> Array:
    context, outputs = 0.0, []
    for bit in bits:
        context = step(bit, context)
        outputs.append(context)
    return np.array(outputs)


def _small_net(bit: float, context: float) -> float:
    """tanh(bit - 0.8 context + 0.3)"""
    return np.tanh(bit - 0.8 * context + 0.3)


def _stream(rng: np.random.Generator) -> dict[str, Any]:
    return {"step": _small_net, "bits": rng.permutation([0.0, 0, 1, 1, 1])}


EXERCISES = (
    Exercise(
        true_slope,
        lambda rng: {"x": examples.numbers(rng, 0.5, 3, 4)} | examples.named(rng, u=(0.3, 0.8)),
        N_("Begin with the slope 0. At each step, the new slope is xₙ + u · the old slope."),
        (
            Mistake(
                N_("That is the feed-forward part alone. The context depends on w too."),
                lambda x, u: x[-1],
            ),
            Mistake(
                N_("You go back one step only. The step before had a context as well."),
                lambda x, u: x[-1] + u * x[-2],
            ),
            Mistake(
                N_("Time runs the wrong way. The oldest input passes the link most often."),
                lambda x, u: true_slope(x[::-1], u),
            ),
            Mistake(N_("Each pass through the link multiplies by u."), lambda x, u: x.sum()),
        ),
    ),
    Exercise(
        fading_share,
        lambda rng: {"deviations": examples.numbers(rng, -1, 2, 6)},
        N_("Set the derivative of Σ(later - r · now)² with respect to r to zero."),
        (
            Mistake(
                N_("That predicts the past from the future. Divide by Σ now²."),
                lambda deviations: fading_share(deviations[::-1]),
            ),
            Mistake(
                N_("The last month has no successor. Leave it out of the denominator too."),
                lambda deviations: deviations[:-1] @ deviations[1:] / (deviations @ deviations),
            ),
        ),
    ),
    Exercise(
        outputs_in_time,
        _stream,
        N_("Loop over the bits. Append each output to a list, and make it the next context."),
        (
            Mistake(
                N_("The context stays at 0. Copy each output into it."),
                lambda step, bits: [step(bit, 0) for bit in bits],
            ),
            Mistake(
                N_("Your context is the last bit. It must be the last output."),
                lambda step, bits: list(map(step, bits, [0, *bits])),
            ),
            Mistake(
                N_("The two arguments are swapped. It is `step(bit, context)`."),
                lambda step, bits: outputs_in_time(lambda x, c: step(c, x), bits),
            ),
        ),
    ),
)
