"""The exercises of lesson 17: their solutions, random arguments and usual mistakes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.exercises import examples
from helpers.exercises.exercise import Exercise, Mistake
from helpers.language import N_

Step = Callable[[float, float], float]  # from a bit and a context to the net's output


def true_slope(x: Array, u: float) -> float:
    slope = 0.0
    for x_n in x:
        slope = x_n + u * slope
    return slope


def _inputs_and_context_weight(rng: np.random.Generator) -> dict[str, Any]:
    return {"x": examples.numbers(rng, 0.5, 3, 4), "u": float(examples.numbers(rng, 0.3, 0.8))}


def _feed_forward_slope(x: Array, u: float) -> float:
    return x[-1]


def _slope_one_step_back(x: Array, u: float) -> float:
    return x[-1] + u * x[-2]


def _slope_in_reversed_time(x: Array, u: float) -> float:
    return true_slope(x[::-1], u)


def _slope_without_u(x: Array, u: float) -> float:
    return x.sum()


_TRUE_SLOPE = Exercise(
    solution=true_slope,
    arguments=_inputs_and_context_weight,
    hint=N_("Begin with the slope 0. At each step, the new slope is xₙ + u · the old slope."),
    mistakes=(
        Mistake(
            message=N_("That is the feed-forward part alone. The context depends on w too."),
            function=_feed_forward_slope,
        ),
        Mistake(
            message=N_("You go back one step only. The step before had a context as well."),
            function=_slope_one_step_back,
        ),
        Mistake(
            message=N_("Time runs the wrong way. The oldest input passes the link most often."),
            function=_slope_in_reversed_time,
        ),
        Mistake(
            message=N_("Each pass through the link multiplies by u."),
            function=_slope_without_u,
        ),
    ),
)


def fading_share(deviations: Array) -> Array:
    now = deviations[:-1]
    later = deviations[1:]
    return now @ later / (now @ now)


def _six_deviations(rng: np.random.Generator) -> dict[str, Any]:
    return {"deviations": examples.numbers(rng, -1, 2, 6)}


def _share_in_reversed_time(deviations: Array) -> Array:
    return fading_share(deviations[::-1])


def _share_with_the_last_month(deviations: Array) -> Array:
    now = deviations[:-1]
    later = deviations[1:]
    return now @ later / (deviations @ deviations)


_FADING_SHARE = Exercise(
    solution=fading_share,
    arguments=_six_deviations,
    hint=N_("Set the derivative of Σ(later - r · now)² with respect to r to zero."),
    mistakes=(
        Mistake(
            message=N_("That predicts the past from the future. Divide by Σ now²."),
            function=_share_in_reversed_time,
        ),
        Mistake(
            message=N_("The last month has no successor. Leave it out of the denominator too."),
            function=_share_with_the_last_month,
        ),
    ),
)


def outputs_in_time(step: Step, bits: Array) -> Array:
    context = 0.0
    outputs = []
    for bit in bits:
        context = step(bit, context)
        outputs.append(context)
    return np.array(outputs)


# The checker shows this function's docstring to the learner, as the value of `step`.
def _small_net(bit: float, context: float) -> float:
    """tanh(bit - 0.8 context + 0.3)"""
    return np.tanh(bit - 0.8 * context + 0.3)


def _net_and_bits(rng: np.random.Generator) -> dict[str, Any]:
    return {"step": _small_net, "bits": rng.permutation([0.0, 0.0, 1.0, 1.0, 1.0])}


def _outputs_without_context(step: Step, bits: Array) -> list[float]:
    return [step(bit, 0) for bit in bits]


def _outputs_with_last_bit_as_context(step: Step, bits: Array) -> list[float]:
    last_bits = [0, *bits[:-1]]
    return [step(bit, last_bit) for bit, last_bit in zip(bits, last_bits, strict=True)]


def _outputs_with_swapped_arguments(step: Step, bits: Array) -> Array:
    def swapped_step(bit: float, context: float) -> float:
        return step(context, bit)

    return outputs_in_time(swapped_step, bits)


_OUTPUTS_IN_TIME = Exercise(
    solution=outputs_in_time,
    arguments=_net_and_bits,
    hint=N_("Loop over the bits. Append each output to a list, and make it the next context."),
    mistakes=(
        Mistake(
            message=N_("The context stays at 0. Copy each output into it."),
            function=_outputs_without_context,
        ),
        Mistake(
            message=N_("Your context is the last bit. It must be the last output."),
            function=_outputs_with_last_bit_as_context,
        ),
        Mistake(
            message=N_("The two arguments are swapped. It is `step(bit, context)`."),
            function=_outputs_with_swapped_arguments,
        ),
    ),
)

EXERCISES = (_TRUE_SLOPE, _FADING_SHARE, _OUTPUTS_IN_TIME)
