"""The lab `swing`: on a single parabola, momentum first helps and then oscillates."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks.optimizers import Momentum
from helpers.networks.training import on_a_formula
from helpers.plots.style import AMBER, GREEN, GREY, legend_above, moving_line, moving_marks

STEPS = 60
GAMMAS = np.linspace(0, 1, 401)


def swing() -> Lab:
    """Show how momentum overshoots on the cost ½w², when it starts at w = 1.

    The first picture shows the weight after each step. The second shows, for every momentum γ,
    the factor by which a step shrinks the distance to the minimum in the long run.
    """
    lab = Lab(_("Too much of a good thing"))
    eta = lab.slider(_("learning rate η"), 0.02, 1, 0.1, step=0.02)
    gamma = lab.slider(_("momentum γ"), 0, 1, 0.2, step=0.01)
    weight_picture = _WeightPicture(lab)
    factor_picture = _FactorPicture(lab)

    @lab.draw
    def draw() -> str:
        factor = float(shrink_factor(eta.value, np.array(gamma.value)))
        weight_picture.update(eta.value, gamma.value)
        factor_picture.update(eta.value, gamma.value, factor)
        return _readout(eta.value, gamma.value, factor)

    return lab


def shrink_factor(eta_L: float, gamma: Array) -> Array:
    """Return the factor by which a step multiplies the distance to the minimum, in the long run.

    It is the larger absolute value of the two solutions of r² - (1 + γ - ηL)r + γ = 0.

    Parameters
    ----------
    eta_L : float
        The learning rate times the parabola's curvature.
    gamma : array
        The values of the momentum. The result has the same shape.
    """
    half_sum = np.abs(1 + gamma - eta_L) / 2
    half_difference = np.emath.sqrt(half_sum**2 - gamma)  # imaginary if the weight oscillates
    return np.asarray(np.abs(half_sum + half_difference))


class _WeightPicture:
    """The weight after each step, for plain descent and for momentum."""

    def __init__(self, lab: Lab) -> None:
        description = _("The weight after each step, for plain descent and for momentum.")
        axes = lab.axes(description, 440, 300, xlim=(0, STEPS), ylim=(-1.25, 1.25))
        axes.set(xlabel=_("steps"), ylabel=_("weight w"), yticks=[-1, 0, 1])
        axes.axhline(0, color=GREY, linewidth=0.8)
        self._plain = moving_line(
            axes, color=AMBER, linestyle=(0, (3, 1)), label=_("plain descent")
        )
        self._momentum = moving_line(
            axes, color=GREEN, marker="o", markersize=3, label=_("momentum")
        )
        legend_above(axes, 2)

    def update(self, eta: float, gamma: float) -> None:
        # Both run in one pass: plain descent is momentum with γ = 0.
        optimizer = Momentum(eta, np.array([0, gamma]))
        plain_path, momentum_path = on_a_formula(lambda w: w, optimizer, np.ones(2), STEPS).T
        steps = np.arange(STEPS + 1)
        self._plain.set_data(steps, plain_path)
        self._momentum.set_data(steps, momentum_path)


class _FactorPicture:
    """The shrink factor against γ, with a mark at the chosen γ."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The factor by which the distance shrinks in each step, against γ. It falls to a sharp "
            "minimum, and then rises along the curve √γ."
        )
        axes = lab.axes(description, 350, 300, xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
        axes.set(xlabel=_("momentum γ"), ylabel=_("factor in each step"))
        self._curve = moving_line(axes, color=GREEN, label=_("in the long run"))
        axes.plot(GAMMAS, np.sqrt(GAMMAS), color=GREY, linestyle=":", label="√γ")
        self._mark = moving_marks(axes, "D")
        legend_above(axes, 2)

    def update(self, eta: float, gamma: float, factor: float) -> None:
        self._curve.set_data(GAMMAS, shrink_factor(eta, GAMMAS))
        self._mark.set_data([gamma], [factor])


def _readout(eta: float, gamma: float, factor: float) -> str:
    text = _(
        "In the long run, a step multiplies the distance by {factor}; plain descent by {plain}."
    )
    comparison = fill(text, factor=bold(number(factor, 3)), plain=number(1 - eta, 3))
    critical_gamma = (1 - np.sqrt(eta)) ** 2
    if gamma == 1:
        behaviour = _("Without friction, the ball swings for ever.")
    elif gamma > critical_gamma:
        behaviour = _("The ball overshoots, and swings.")
    else:
        behaviour = _("The ball does not overshoot.")
    return sentences(comparison) + sentences(behaviour)
