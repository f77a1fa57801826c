"""Lesson 5: plain descent races momentum down a ravine."""

from functools import lru_cache

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, scientific, sentences, table
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l05_momentum.race_plot import Race
from helpers.lessons.l05_momentum.settings_map import SettingsMap
from helpers.networks.optimizers import Momentum, Optimizer, best_momentum
from helpers.networks.training import on_a_formula
from helpers.plots.contours import ContourMap
from helpers.plots.style import log_axis

START, SHOWN, MAX_STEPS, GOAL = (-2.0, 1.0), 100, 500, 1e-6
LOWEST_RATE, HIGHEST_RATE, NOTCHES = 0.01, 10**-0.5, 50


def ravine(momentum_step: Function | None = None) -> Lab:
    """The cost is ½w₁² + ½Lw₂². The learner's `momentum_step` may roll the ball."""
    return _Ravine(LearnerFunction("momentum_step", momentum_step)).lab


def roll(optimizer: Optimizer, L: float, start: Array, steps: int) -> tuple[Array, Array]:
    """The path, and the cost along it as a share of the first."""
    curvatures = np.array([1.0, L])
    with np.errstate(over="ignore", invalid="ignore"):
        path = on_a_formula(lambda w: curvatures * w, optimizer, start, steps)
        costs = (path * path) @ curvatures
        return path, costs / costs[0]


def steps_needed(shares: Array) -> Array:
    """Until the cost stays below the goal. One more than were tried if it never does."""
    return np.asarray(len(shares) - (~(shares < GOAL))[::-1].argmax(axis=0), dtype=float)


class _Ravine:
    def __init__(self, driver: LearnerFunction) -> None:
        self.lab = lab = Lab(_("A race down the ravine"))
        self._driver, self._start = driver, START
        self._eta = lab.log_slider(
            _("learning rate η"), LOWEST_RATE, HIGHEST_RATE, 10**-1.14, NOTCHES
        )
        self._gamma = lab.slider(_("momentum γ"), 0, 0.99, 0.2, step=0.01)
        self._L = lab.slider(_("steep curvature L"), 9, 100, 25, step=1)
        lab.new_row()
        self._timeline = Timeline(lab, _("steps shown"), SHOWN, SHOWN)
        self._fair = lab.switch(_("plain descent uses its own best η"))

        description = _(
            "A contour map of the ravine, with the paths of plain descent and of momentum. "
            "A click moves their start."
        )
        ground = lab.axes(description, 345, 320, xlim=(-2.4, 1.2), ylim=(-1.8, 1.8), aspect=1)
        ground.set(xlabel=_("weight w₁"), ylabel=_("weight w₂"), xticks=[-2, -1, 0, 1])
        ground.set_yticks([-1, 0, 1])
        self._ground = ContourMap(ground, (0, 0.1, 0.5, 2, 5, 15, 40), "C")
        description = _("The two costs after each step, as shares of the first cost.")
        curves = lab.axes(description, 270, 320, xlim=(0, SHOWN), xlabel=_("steps"))
        log_axis(curves, "y", 3e-9, 9, _("cost ÷ first cost"), every=2)
        curves.axhline(GOAL, color="grey", linewidth=0.8, linestyle=":")
        self._race = Race(ground, curves)
        description = _(
            "A map over η and γ of the steps that momentum needs. The best pair lies close to "
            "the unstable region of large η. A click chooses a pair."
        )
        settings = lab.axes(description, 300, 320)
        self._settings = SettingsMap(settings, LOWEST_RATE, HIGHEST_RATE)
        self._show_ravine = lru_cache(maxsize=1)(self._map_ravine)

        lab.on_pointer(ground, self._move_start)
        lab.on_pointer(settings, self._choose_settings)
        lab.on_reset = lambda: setattr(self, "_start", START)
        lab.draw(self._draw)

    def _move_start(self, pointer: Pointer) -> None:
        if (place := pointer.position.round(2)).any():  # the minimum itself is no start
            self._start = tuple(place)

    def _choose_settings(self, pointer: Pointer) -> None:
        power, gamma = pointer.position
        self._eta.value = 10 ** (round(power * NOTCHES) / NOTCHES)
        self._gamma.value = round(gamma, 2)

    def _map_ravine(self, L: float, start: tuple[float, float]) -> None:
        w1, w2 = np.meshgrid(*self._ground.grid())
        self._ground.set_heights((w1**2 + L * w2**2) / 2)
        eta, gamma = self._settings.settings()
        # With both weights' axes spelt out, numpy need not broadcast along one of length 2.
        balls = Momentum(*(np.dstack([setting, setting]) for setting in (eta, gamma)))
        shares = roll(balls, L, np.tile(start, (*eta.shape, 1)), 200)[1]
        self._settings.show_ravine(steps_needed(shares), L, best_momentum(1, L))

    def _optimizer(self, eta: float, gamma: float) -> Optimizer:
        if not self._driver.is_own:
            return Momentum(eta, gamma)
        step = np.zeros(2)

        def own(gradient: Array) -> Array:
            nonlocal step
            if np.abs(gradient).max() < 1e50:  # divergence is not the fault of the learner's code
                step = self._driver(gradient=gradient, last_step=step, eta=eta, gamma=gamma)
            return step

        return own

    def _draw(self) -> str:
        eta, gamma, L = self._eta.value, self._gamma.value, self._L.value
        plain_eta = 2 / (1 + L) if self._fair.value else eta
        self._show_ravine(L, self._start)
        self._settings.mark(eta, gamma)
        racers = Momentum(plain_eta, 0), self._optimizer(eta, gamma)
        runs = [roll(racer, L, np.array(self._start), MAX_STEPS) for racer in racers]
        paths, shares = zip(*runs, strict=True)
        self._race.update(paths, shares, self._timeline.show())
        rates = (f"η = {scientific(rate, 3)}" for rate in (plain_eta, eta))
        names = (f"{name}, {rate}:" for name, rate in zip(self._race.names, rates, strict=True))
        best_eta, best_gamma = best_momentum(1, L)
        return table(zip(names, map(_outcome, shares), strict=True)) + sentences(
            fill(
                _("At γ = {gamma} the limit is η = {limit}. The star: η = {eta}, γ = {best}."),
                gamma=number(gamma),
                limit=number(2 * (1 + gamma) / L, 3),
                eta=number(best_eta, 3),
                best=number(best_gamma),
            ),
            self._driver.note,
        )


def _outcome(shares: Array) -> str:
    if (steps := int(steps_needed(shares))) <= MAX_STEPS:
        return fill(_("{steps} steps until the cost stays below a millionth."), steps=bold(steps))
    if not shares[-1] < 10 * shares[: MAX_STEPS // 10].max() or not shares[-1] < 1e6:
        return bold(_("It has diverged."))
    return fill(_("It needs more than {steps} steps."), steps=bold(MAX_STEPS))
