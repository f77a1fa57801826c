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

W1 = 0  # the index of w₁ in (w₁, w₂, b)
SMALLEST_POWER = -17  # of ten, for the step h
NOTCHES_PER_DECADE = 4
STEP_SIZES = np.logspace(SMALLEST_POWER, 0, abs(SMALLEST_POWER) * NOTCHES_PER_DECADE + 1)
GAP_FLOOR = 1e-12  # smaller gaps are drawn here, because a logarithmic axis has no 0
W1_RANGE = (-0.6, 1.6)
W1_VALUES = np.linspace(*W1_RANGE, 150)


def secant() -> Lab:
    """Return a lab in which a secant of the cost closes in on the tangent.

    A logarithmic slider sets the step h, and a switch chooses the central difference. The second
    picture shows the gap between the two slopes, which grows again where rounding takes over.
    """
    return _SecantLab()


class _SecantLab(Lab):
    def __init__(self) -> None:
        super().__init__(_("From secant to tangent"))
        data = animals()
        self._inputs = neuron.with_ones(data.X)
        self._t = data.t
        self._weights = np.array(START)
        self._w1 = START[W1]
        self._exact_slope = neuron.total_gradient(self._weights, self._inputs, self._t)[W1]
        self._step_size = self.log_slider(
            _("step h"), low=10.0**SMALLEST_POWER, high=1, value=1, steps=NOTCHES_PER_DECADE
        )
        self._central = self.switch(_("look to both sides"))
        self._add_cost_picture()
        self._add_gap_picture()
        self.draw(self._show)

    def _add_cost_picture(self) -> None:
        description = _(
            "The total cost along w₁, with a tangent and a secant through the same point."
        )
        axes = self.axes(description, 390, 310, xlabel=_("weight w₁"), ylabel=_("total cost C"))
        axes.set(xlim=W1_RANGE, ylim=(9, 25), xticks=[-0.5, 0, 0.5, 1, 1.5])
        curve = TangentCurve(axes)
        cost_at_w1 = self._costs(np.array([self._w1])).item()
        curve.update(W1_VALUES, self._costs(W1_VALUES), self._w1, cost_at_w1, self._exact_slope)
        self._secant = moving_line(axes, color=PURPLE, linestyle="--", label=_("secant"), zorder=3)
        self._secant_points = moving_marks(axes, "D", color=PURPLE, markersize=6.5, zorder=5)
        legend_above(axes, 3)

    def _add_gap_picture(self) -> None:
        description = _(
            "The gap between the two slopes against h, on logarithmic axes. It forms a V: "
            "it falls as h shrinks, and rises again where rounding takes over."
        )
        axes = self.axes(description, 390, 310, xscale="log", yscale="log", xlabel=_("step h"))
        axes.set(xlim=(3e-18, 3), ylim=(GAP_FLOOR / 2, 300), ylabel=_("gap between the two slopes"))
        plain_log_ticks(axes, "x", range(-16, 1, 4))
        plain_log_ticks(axes, "y", range(-12, 3, 2))
        self._gap_curve = moving_line(axes, color=PURPLE, linewidth=1.3)
        self._gap_mark = moving_marks(axes, "D")

    def _costs(self, w1_values: Array) -> Array:
        return cost_along(W1, w1_values, self._weights, self._inputs, self._t)

    def _secant_slopes(self, h: Array) -> Array:
        w1 = np.full_like(h, self._w1)
        if self._central.value:
            return (self._costs(w1 + h) - self._costs(w1 - h)) / (2 * h)
        return (self._costs(w1 + h) - self._costs(w1)) / h

    def _show(self) -> str:
        h = self._step_size.value
        # The chosen h is computed along with the curve's, so that both are rounded alike.
        slopes = self._secant_slopes(np.append(STEP_SIZES, h))
        gaps = np.abs(slopes - self._exact_slope)
        chosen_slope = slopes[-1]
        chosen_gap = gaps[-1]
        self._gap_curve.set_data(STEP_SIZES, gaps[:-1].clip(min=GAP_FLOOR))
        self._gap_mark.set_data([h], [max(chosen_gap, GAP_FLOOR)])
        self._show_secant(h, chosen_slope)
        return self._describe(h, chosen_slope, chosen_gap)

    def _show_secant(self, h: float, slope: float) -> None:
        left = self._w1 - h if self._central.value else self._w1
        right = self._w1 + h
        left_cost, right_cost = self._costs(np.array([left, right]))
        self._secant_points.set_data([left, right], [left_cost, right_cost])
        self._secant.set_data(W1_VALUES, left_cost + slope * (W1_VALUES - left))

    def _describe(self, h: float, slope: float, gap: float) -> str:
        if self._central.value:
            quotient = "(C(w₁ + h) − C(w₁ − h)) / 2h"
        else:
            quotient = "(C(w₁ + h) − C(w₁)) / h"
        rows = [
            (_("secant"), number(slope, digits=8), quotient),
            (_("tangent"), number(self._exact_slope, digits=8), _("from the chain rule")),
            (_("gap"), scientific(gap), f"h = {scientific(h)}"),
        ]
        remark = ""
        if self._w1 + h == self._w1:
            remark = _(
                "h is so small that w₁ + h is rounded to w₁: the computer sees no step at all."
            )
        return table(rows) + sentences(remark)
