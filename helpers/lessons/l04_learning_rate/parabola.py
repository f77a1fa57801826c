"""Lesson 4: descent on a parabola, where the limit of the learning rate is exactly 2/L."""

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.networks.optimizers import gradient_descent
from helpers.networks.training import on_a_formula
from helpers.plots.style import GREEN, GREY, moving_line, moving_marks

STEPS = 15
START = 1.0
LIMIT = 2.0  # of the weight in the pictures, to either side of 0
FAR_OUTSIDE = 50  # larger weights are drawn as this one, which is far outside the pictures too
W_VALUES = np.linspace(-LIMIT, LIMIT, 101)


def parabola() -> Lab:
    """Return a lab that shows 15 steps of gradient descent on the parabola ½Lw², from w = 1.

    Sliders set the learning rate η and the curvature L. The descent converges if η is below 2/L.
    """
    lab = Lab(_("Descent on a parabola"))
    eta = lab.slider(_("learning rate η"), 0.05, 1.5, 0.1)
    curvature = lab.slider(_("curvature L"), 1, 5, 2, step=0.25)
    cost_axes = _add_cost_axes(lab)
    weight_axes = _add_weight_axes(lab)
    path_look = {"color": GREEN, "linewidth": 1.2, "marker": "o", "markersize": 4}
    cost_curve = moving_line(cost_axes)
    path_on_curve = moving_line(cost_axes, **path_look)
    start_mark = moving_marks(cost_axes, "s")
    weight_curve = moving_line(weight_axes, **path_look)

    @lab.draw
    def draw() -> str:
        L = curvature.value
        path = _descend(L, eta.value)
        drawn_path = path.clip(-FAR_OUTSIDE, FAR_OUTSIDE)
        cost_curve.set_data(W_VALUES, L * W_VALUES**2 / 2)
        path_on_curve.set_data(drawn_path, L * drawn_path**2 / 2)
        start_mark.set_data([START], [L * START**2 / 2])
        weight_curve.set_data(np.arange(STEPS + 1), drawn_path)
        return _describe(L, eta.value, final_w=path[-1])

    return lab


def _descend(curvature: float, eta: float) -> Array:
    """Return w at the start and after each step."""

    def slope(w: Array) -> Array:
        return curvature * w

    return on_a_formula(slope, gradient_descent(eta), np.array([START]), STEPS).ravel()


def _add_cost_axes(lab: Lab) -> Axes:
    description = _("The parabola ½Lw², with the points that descent visits joined by lines.")
    axes = lab.axes(description, 390, 300, xlim=(-LIMIT, LIMIT), ylim=(-0.15, 4))
    axes.set(xlabel=_("weight w"), ylabel=_("cost ½Lw²"), xticks=range(-2, 3), yticks=range(5))
    return axes


def _add_weight_axes(lab: Lab) -> Axes:
    description = _("The weight after each of the 15 steps.")
    axes = lab.axes(description, 390, 300, xlim=(-0.5, STEPS + 0.5), ylim=(-LIMIT, LIMIT))
    axes.set(xlabel=_("steps"), ylabel=_("weight w"), xticks=range(0, 16, 5), yticks=range(-2, 3))
    axes.axhline(0, color=GREY, linewidth=0.8)
    return axes


def _describe(curvature: float, eta: float, final_w: float) -> str:
    factor = round(1 - eta * curvature, 9)  # rounded, so that it can be exactly 0 or −1
    if factor == 0:
        final_w = 0  # all that is left of it is a rounding error
    summary = sentences(
        fill(_("Each step multiplies w by 1 − ηL = {factor}."), factor=bold(number(factor, 3))),
        fill(_("The limit is η = 2/L = {limit}."), limit=number(2 / curvature, 3)),
        fill(_("After {steps} steps, w = {w}."), steps=STEPS, w=scientific(final_w)),
    )
    return summary + sentences(_behaviour(factor))


def _behaviour(factor: float) -> str:
    """Return what the descent does if each step multiplies w by this `factor`."""
    if factor > 0:
        return _("It converges, creeping up on the minimum from one side.")
    if factor == 0:
        return _("It lands on the minimum in a single step.")
    if factor > -1:
        return _("It overshoots at every step, but by less and less: it still converges.")
    if factor == -1:
        return _("It jumps between the same two points for ever.")
    return _("It has diverged: every step lands higher than the one before.")
