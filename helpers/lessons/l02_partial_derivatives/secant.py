"""Lesson 2: a secant closes in on the tangent, until rounding takes over."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import number, scientific, sentences, table
from helpers.language import _
from helpers.lessons.l02_partial_derivatives.curve_plot import TangentCurve
from helpers.lessons.l02_partial_derivatives.slopes import START, cost_along
from helpers.networks import neuron
from helpers.plots.style import PURPLE, legend_above, moving_line, moving_marks, plain_log_ticks

SMALLEST_POWER, STEPS = -17, 4
GAP_FLOOR = 1e-12


def secant() -> Lab:
    """A logarithmic slider for the step h, and a switch for the central difference."""
    data, weights = animals(), np.array(START)
    inputs, w1 = neuron.with_ones(data.X), START[0]
    exact = neuron.total_gradient(weights, inputs, data.t)[0]
    lab = Lab(_("From secant to tangent"))
    step = lab.log_slider(_("step h"), 10.0**SMALLEST_POWER, 1, 1, STEPS)
    central = lab.switch(_("look to both sides"))

    description = _("The total cost along w₁, with a tangent and a secant through the same point.")
    left = lab.axes(description, 390, 310, xlabel=_("weight w₁"), ylabel=_("total cost C"))
    left.set(xlim=(-0.6, 1.6), ylim=(9, 25), xticks=[-0.5, 0, 0.5, 1, 1.5])
    curve = TangentCurve(left)
    line = moving_line(left, color=PURPLE, linestyle="--", label=_("secant"), zorder=3)
    ends = moving_marks(left, "D", color=PURPLE, markersize=6.5, zorder=5)
    legend_above(left, 3)

    description = _(
        "The gap between the two slopes against h, on logarithmic axes. It forms a V: "
        "it falls as h shrinks, and rises again where rounding takes over."
    )
    right = lab.axes(description, 390, 310, xscale="log", yscale="log", xlabel=_("step h"))
    right.set(xlim=(3e-18, 3), ylim=(GAP_FLOOR / 2, 300), ylabel=_("gap between the two slopes"))
    plain_log_ticks(right, "x", range(-16, 1, 4))
    plain_log_ticks(right, "y", range(-12, 3, 2))
    gap_curve = moving_line(right, color=PURPLE, linewidth=1.3)
    mark = moving_marks(right, "D")

    def costs(values: Array) -> Array:
        return cost_along(0, values, weights, inputs, data.t)

    def secant_slopes(h: Array) -> Array:
        if central.value:
            return (costs(w1 + h) - costs(w1 - h)) / (2 * h)
        return (costs(w1 + h) - costs(w1 + 0 * h)) / h

    xs, all_steps = (
        np.linspace(-0.6, 1.6, 150),
        np.logspace(SMALLEST_POWER, 0, 1 - SMALLEST_POWER * STEPS),
    )
    curve.update(xs, costs(xs), w1, costs(np.array([w1]))[0], exact)

    @lab.draw
    def draw() -> str:
        h = step.value
        # The chosen h joins the curve's own, so that both are rounded alike.
        steps = np.append(all_steps, h)
        slopes = secant_slopes(steps)
        gaps = np.abs(slopes - exact)
        gap_curve.set_data(all_steps, gaps[:-1].clip(GAP_FLOOR))
        mark.set_data([h], gaps[-1:].clip(GAP_FLOOR))
        points = np.array([w1 - h if central.value else w1, w1 + h])
        heights = costs(points)
        ends.set_data(points, heights)
        line.set_data(xs, heights[0] + slopes[-1] * (xs - points[0]))
        quotient = "(C(w₁ + h) − C(w₁ − h)) / 2h" if central.value else "(C(w₁ + h) − C(w₁)) / h"
        rows = [
            (_("secant"), number(slopes[-1], 8), quotient),
            (_("tangent"), number(exact, 8), _("from the chain rule")),
            (_("gap"), scientific(gaps[-1]), f"h = {scientific(h)}"),
        ]
        lost = _("h is so small that w₁ + h is rounded to w₁: the computer sees no step at all.")
        return table(rows) + sentences(lost if w1 + h == w1 else "")

    return lab
