"""One step of the delta rule, written out with its numbers."""

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.labs.readout import SYMBOLS, bold, factor, number, scientific, table, weighted_sum
from helpers.language import _
from helpers.networks import neuron

DIGITS = 4


def describe_step(
    before: Array, after: Array, x: Array, t: float, eta: float, is_own: bool
) -> Markup:
    """Return two tables side by side: the factors of one step, and the new weights.

    Parameters
    ----------
    before, after : arrays
        The weights (w₁, w₂, b) before and after the step.
    x : array
        The animal's inputs, (x₁, x₂, 1).
    t : float
        The animal's target.
    eta : float
        The learning rate.
    is_own : bool
        Whether `after` comes from the learner's function. It is then shown beside the right
        result.
    """
    (z,) = neuron.net_input(before, x[np.newaxis])
    a = np.tanh(z)
    bias_step = eta * ((t - a) * (1 - a**2))  # each weight's step is this times its input

    x1_text, x2_text, _one = (number(value, digits=1) for value in x)
    z_text = number(z, DIGITS)
    # Significant figures, because these factors may be tiny and must still multiply out.
    error_text = scientific(t - a, DIGITS)
    slope_text = scientific(1 - a**2, DIGITS)
    step_text = scientific(bias_step, DIGITS)
    factor_rows = [
        ("z", f"= {weighted_sum(before, [x1_text, x2_text], DIGITS)} = {z_text}"),
        ("a", f"= tanh({z_text}) = {number(a, DIGITS)}"),
        ("η(t − a)(1 − a²)", f"= {eta:g} · {factor(error_text)} · {slope_text} = {step_text}"),
    ]

    right_weights = before + bias_step * x
    times_input = (f" · {x1_text}", f" · {x2_text}", "")
    weight_rows = []
    for index, symbol in enumerate(SYMBOLS):
        rule = f"← {number(before[index], DIGITS)} + {factor(step_text)}{times_input[index]} = "
        result: str = bold(number(after[index], DIGITS))
        if is_own:
            result = number(right_weights[index], DIGITS) + "; " + _("yours gives") + " " + result
        weight_rows.append((symbol, rule + result))

    columns = Markup('<div class="nn-columns">{}{}</div>')
    return columns.format(table(factor_rows), table(weight_rows))
