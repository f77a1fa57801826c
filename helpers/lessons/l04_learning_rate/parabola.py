"""Lesson 4: descent on a parabola, where the limit of the learning rate is exactly 2/L."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.networks.optimizers import gradient_descent
from helpers.networks.training import on_a_formula
from helpers.plots.style import GREEN, GREY, moving_line, moving_marks

STEPS, REACH = 15, 2.0


def positions(curvature: float, eta: float) -> Array:
    """w after each step on ½Lw², from w = 1."""
    return on_a_formula(lambda w: curvature * w, gradient_descent(eta), np.ones(1), STEPS)[:, 0]


def parabola() -> Lab:
    """Sliders for the learning rate and the curvature."""
    lab = Lab(_("Descent on a parabola"))
    eta = lab.slider(_("learning rate η"), 0.05, 1.5, 0.1)
    curvature = lab.slider(_("curvature L"), 1, 5, 2, step=0.25)
    description = _("The parabola ½Lw², with the points that descent visits joined by lines.")
    left = lab.axes(description, 390, 300, xlim=(-REACH, REACH), ylim=(-0.15, 4))
    left.set(xlabel=_("weight w"), ylabel=_("cost ½Lw²"), xticks=range(-2, 3), yticks=range(5))
    description = _("The weight after each of the 15 steps.")
    right = lab.axes(description, 390, 300, xlim=(-0.5, STEPS + 0.5), ylim=(-REACH, REACH))
    right.set(xlabel=_("steps"), ylabel=_("weight w"), xticks=range(0, 16, 5), yticks=range(-2, 3))
    right.axhline(0, color=GREY, linewidth=0.8)
    bowl, ws = moving_line(left), np.linspace(-REACH, REACH, 101)
    hops, trace = (
        moving_line(axes, color=GREEN, linewidth=1.2, marker="o", markersize=4)
        for axes in (left, right)
    )
    start = moving_marks(left, "s")

    @lab.draw
    def draw() -> str:
        L, w = curvature.value, positions(curvature.value, eta.value)
        bowl.set_data(ws, L * ws**2 / 2)
        near = w.clip(-50, 50)  # anything larger is far outside the picture anyway
        hops.set_data(near, L * near**2 / 2)
        trace.set_data(np.arange(STEPS + 1), near)
        start.set_data([1], [L / 2])
        shrink = round(1 - eta.value * L, 9)
        return sentences(
            fill(_("Each step multiplies w by 1 − ηL = {factor}."), factor=bold(number(shrink, 3))),
            fill(_("The limit is η = 2/L = {limit}."), limit=number(2 / L, 3)),
            fill(
                _("After {steps} steps, w = {w}."),
                steps=STEPS,
                w=scientific(w[-1] if shrink else 0),
            ),
        ) + sentences(_behaviour(shrink))

    return lab


def _behaviour(shrink: float) -> str:
    if shrink > 0:
        return _("It converges, creeping up on the minimum from one side.")
    if shrink == 0:
        return _("It lands on the minimum in a single step.")
    if shrink > -1:
        return _("It overshoots at every step, but by less and less: it still converges.")
    if shrink == -1:
        return _("It jumps between the same two points for ever.")
    return _("It has diverged: every step lands higher than the one before.")
