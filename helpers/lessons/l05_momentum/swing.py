"""Lesson 5: on a single parabola, momentum first helps and then swings."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks.optimizers import Momentum
from helpers.networks.training import on_a_formula
from helpers.plots.style import AMBER, GREEN, GREY, legend_above, moving_line, moving_marks

STEPS, GAMMAS = 60, np.linspace(0, 1, 401)


def shrink_factor(eta_L: float, gamma: Array) -> Array:
    """The larger size of the two solutions of r² - (1 + γ - ηL)r + γ = 0."""
    half = np.abs(1 + gamma - eta_L) / 2
    return np.asarray(np.abs(half + np.emath.sqrt(half**2 - gamma)))


def swing() -> Lab:
    """The cost is ½w², and the ball starts at w = 1."""
    lab = Lab(_("Too much of a good thing"))
    eta = lab.slider(_("learning rate η"), 0.02, 1, 0.1, step=0.02)
    gamma = lab.slider(_("momentum γ"), 0, 1, 0.2, step=0.01)
    description = _("The weight after each step, for plain descent and for momentum.")
    first = lab.axes(description, 440, 300, xlim=(0, STEPS), ylim=(-1.25, 1.25))
    first.set(xlabel=_("steps"), ylabel=_("weight w"), yticks=[-1, 0, 1])
    first.axhline(0, color=GREY, linewidth=0.8)
    plain = moving_line(first, color=AMBER, linestyle=(0, (3, 1)), label=_("plain descent"))
    ball = moving_line(first, color=GREEN, marker="o", markersize=3, label=_("momentum"))
    legend_above(first, 2)
    description = _(
        "The factor by which the distance shrinks in each step, against γ. It falls to a sharp "
        "minimum, and then rises along the curve √γ."
    )
    second = lab.axes(description, 350, 300, xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
    second.set(xlabel=_("momentum γ"), ylabel=_("factor in each step"))
    factors = moving_line(second, color=GREEN, label=_("in the long run"))
    second.plot(GAMMAS, np.sqrt(GAMMAS), color=GREY, linestyle=":", label="√γ")
    mark = moving_marks(second, "D")
    legend_above(second, 2)

    @lab.draw
    def draw() -> str:
        both = Momentum(eta.value, np.array([0, gamma.value]))
        paths = on_a_formula(lambda w: w, both, np.ones(2), STEPS).T
        for line, path in zip((plain, ball), paths, strict=True):
            line.set_data(np.arange(STEPS + 1), path)
        factors.set_data(GAMMAS, shrink_factor(eta.value, GAMMAS))
        factor = float(shrink_factor(eta.value, np.array(gamma.value)))
        mark.set_data([gamma.value], [factor])
        text = _(
            "In the long run, a step multiplies the distance by {factor}; plain descent by {plain}."
        )
        if gamma.value == 1:
            behaviour = _("Without friction, the ball swings for ever.")
        elif gamma.value > (1 - np.sqrt(eta.value)) ** 2:
            behaviour = _("The ball overshoots, and swings.")
        else:
            behaviour = _("The ball does not overshoot.")
        numbers = {"factor": bold(number(factor, 3)), "plain": number(1 - eta.value, 3)}
        return sentences(fill(text, **numbers)) + sentences(behaviour)

    return lab
