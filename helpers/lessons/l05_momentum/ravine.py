"""The lab `ravine`, in which plain descent races momentum down a ravine."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, scientific, sentences, table
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l05_momentum.race_plot import RacePlot
from helpers.lessons.l05_momentum.ravine_descent import GOAL, descend_ravine, steps_needed
from helpers.lessons.l05_momentum.settings_map import SettingsMap
from helpers.networks.optimizers import Momentum, Optimizer, best_momentum
from helpers.plots.contours import ContourMap
from helpers.plots.style import log_axis

START = (-2.0, 1.0)
STEPS_SHOWN = 100
MAX_STEPS = 500
LOWEST_ETA = 0.01
HIGHEST_ETA = 10**-0.5
FIRST_ETA = 10**-1.14
ETA_NOTCHES = 50  # of the slider, in each factor of ten
HUGE_GRADIENT = 1e50


def ravine(momentum_step: Function | None = None) -> Lab:
    """Race plain descent against momentum on the cost ½w₁² + ½Lw₂².

    The pictures show both paths, both cost curves, and the steps that momentum needs for every
    pair of the learning rate η and the momentum γ.

    Parameters
    ----------
    momentum_step : function, optional
        Your answer to the exercise: `momentum_step(gradient, last_step, eta, gamma)` returns the
        next step, as an array of length 2. Without it, the lab uses the course's version.
    """
    return _RavineLab(LearnerFunction("momentum_step", momentum_step)).lab


class _RavineLab:
    def __init__(self, momentum_step: LearnerFunction) -> None:
        self.lab = Lab(_("A race down the ravine"))
        self._momentum_step = momentum_step
        self._start = START
        self._maps_show: tuple[float, tuple[float, float]] | None = None  # L, and the start
        self._add_controls()
        self._add_race_pictures()
        self._add_settings_picture()
        self.lab.on_reset = self._reset_start
        self.lab.draw(self._draw)

    def _add_controls(self) -> None:
        lab = self.lab
        self._eta = lab.log_slider(
            _("learning rate η"), LOWEST_ETA, HIGHEST_ETA, FIRST_ETA, steps=ETA_NOTCHES
        )
        self._gamma = lab.slider(_("momentum γ"), 0, 0.99, 0.2, step=0.01)
        self._L = lab.slider(_("steep curvature L"), 9, 100, 25, step=1)
        lab.new_row()
        self._timeline = Timeline(lab, _("steps shown"), last=STEPS_SHOWN, value=STEPS_SHOWN)
        self._best_plain_eta = lab.switch(_("plain descent uses its own best η"))

    def _add_race_pictures(self) -> None:
        description = _(
            "A contour map of the ravine, with the paths of plain descent and of momentum. "
            "A click moves their start."
        )
        map_axes = self.lab.axes(
            description, 345, 320, xlim=(-2.4, 1.2), ylim=(-1.8, 1.8), aspect=1
        )
        map_axes.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"))
        map_axes.set(xticks=[-2, -1, 0, 1], yticks=[-1, 0, 1])
        self._cost_map = ContourMap(map_axes, (0, 0.1, 0.5, 2, 5, 15, 40), "C")
        self.lab.on_pointer(map_axes, self._move_start)

        description = _("The two costs after each step, as shares of the first cost.")
        curve_axes = self.lab.axes(description, 270, 320, xlim=(0, STEPS_SHOWN), xlabel=_("steps"))
        log_axis(curve_axes, "y", 3e-9, 9, _("cost ÷ first cost"), every=2)
        curve_axes.axhline(GOAL, color="grey", linewidth=0.8, linestyle=":")
        self._race = RacePlot(map_axes, curve_axes)

    def _add_settings_picture(self) -> None:
        description = _(
            "A map over η and γ of the steps that momentum needs. The best pair lies close to "
            "the unstable region of large η. A click chooses a pair."
        )
        axes = self.lab.axes(description, 300, 320)
        self._settings_map = SettingsMap(axes, LOWEST_ETA, HIGHEST_ETA)
        self.lab.on_pointer(axes, self._choose_settings)

    def _move_start(self, pointer: Pointer) -> None:
        w1, w2 = pointer.position.round(2)
        if (w1, w2) != (0, 0):  # the minimum itself is no start
            self._start = (w1, w2)

    def _reset_start(self) -> None:
        self._start = START

    def _choose_settings(self, pointer: Pointer) -> None:
        log_eta, gamma = pointer.position
        notch = round(log_eta * ETA_NOTCHES)
        self._eta.value = 10 ** (notch / ETA_NOTCHES)
        self._gamma.value = round(gamma, 2)

    def _draw(self) -> str:
        eta = self._eta.value
        gamma = self._gamma.value
        L = self._L.value
        plain_eta = 2 / (1 + L) if self._best_plain_eta.value else eta
        self._update_maps(L)
        self._settings_map.mark(eta, gamma)

        start = np.array(self._start)
        plain = descend_ravine(Momentum(plain_eta, gamma=0), L, start, MAX_STEPS)
        momentum = descend_ravine(self._momentum_optimizer(eta, gamma), L, start, MAX_STEPS)
        self._race.update(plain, momentum, self._timeline.show())

        rows = [
            _result_row(_("plain descent"), plain_eta, plain.costs),
            _result_row(_("momentum"), eta, momentum.costs),
        ]
        return table(rows) + sentences(_limit_and_best(gamma, L), self._momentum_step.note)

    def _update_maps(self, L: float) -> None:
        """Compute both maps anew if the ravine or the start has changed, since that is slow."""
        if self._maps_show == (L, self._start):
            return
        w1, w2 = np.meshgrid(*self._cost_map.grid())
        self._cost_map.set_heights((w1**2 + L * w2**2) / 2)
        self._settings_map.show_ravine(L, np.array(self._start))
        self._maps_show = (L, self._start)

    def _momentum_optimizer(self, eta: float, gamma: float) -> Optimizer:
        if not self._momentum_step.is_own:
            return Momentum(eta, gamma)  # quicker: it skips the check below in each of 500 steps
        step = np.zeros(2)

        def next_step(gradient: Array) -> Array:
            nonlocal step
            # An overflow after divergence would be reported as a fault of the learner's code.
            if np.abs(gradient).max() < HUGE_GRADIENT:
                step = self._momentum_step(gradient=gradient, last_step=step, eta=eta, gamma=gamma)
            return step

        return next_step


def _result_row(name: str, eta: float, costs: Array) -> tuple[str, str]:
    return f"{name}, η = {scientific(eta, 3)}:", _outcome(costs)


def _outcome(costs: Array) -> str:
    steps = int(steps_needed(costs))
    if steps <= MAX_STEPS:
        return fill(_("{steps} steps until the cost stays below a millionth."), steps=bold(steps))
    # A ball that only swings ends at about the height of its first swings. NaN fails both tests.
    early_peak = costs[: MAX_STEPS // 10].max()
    is_bounded = costs[-1] < 10 * early_peak and costs[-1] < 1e6
    if is_bounded:
        return fill(_("It needs more than {steps} steps."), steps=bold(MAX_STEPS))
    return bold(_("It has diverged."))


def _limit_and_best(gamma: float, L: float) -> str:
    largest_stable_eta = 2 * (1 + gamma) / L
    best_eta, best_gamma = best_momentum(1, L)
    return fill(
        _("At γ = {gamma} the limit is η = {limit}. The star: η = {eta}, γ = {best}."),
        gamma=number(gamma),
        limit=number(largest_stable_eta, 3),
        eta=number(best_eta, 3),
        best=number(best_gamma),
    )
