"""One step of the delta rule, written out with its numbers."""

from markupsafe import Markup

from helpers.arrays import Array
from helpers.labs.readout import SYMBOLS, bold, factor, number, scientific, table, weighted_sum
from helpers.language import _
from helpers.networks import neuron


def step_working(
    before: Array, after: Array, inputs: Array, t: Array, eta: float, own: bool
) -> Markup:
    """`inputs` and `t` hold one row. With `own`, `after` comes from the learner's function."""
    (z,), a, (x,) = neuron.net_input(before, inputs), neuron.activation(before, inputs), inputs
    (push,) = -eta * neuron.error_signal(a, t)
    # Significant figures, because these factors may be tiny and must still multiply out.
    error, slope, size = (scientific(value, 4) for value in ((t - a)[0], (1 - a**2)[0], push))
    z_sum = weighted_sum(before, [number(value, 1) for value in x[:2]], 4)
    rows = [
        ("z", f"= {z_sum} = {number(z, 4)}"),
        ("a", f"= tanh({number(z, 4)}) = {number(a[0], 4)}"),
        ("η(t − a)(1 − a²)", f"= {eta:g} · {factor(error)} · {slope} = {size}"),
    ]
    for i, symbol in enumerate(SYMBOLS):
        times_x = f" · {number(x[i], 1)}" if i < 2 else ""
        rule = f"← {number(before[i], 4)} + {factor(size)}{times_x} = "
        result: str = bold(number(after[i], 4))
        if own:
            result = number(before[i] + push * x[i], 4) + "; " + _("yours gives") + " " + result
        rows.append((symbol, rule + result))
    return Markup('<div class="nn-columns">{}{}</div>').format(table(rows[:3]), table(rows[3:]))
