"""Lesson 3: one step of gradient descent, shown four ways at once."""

import math

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.exercises.calling import Function, LearnerError
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l03_gradient_descent.descent_history import MAX_STEPS, Journey
from helpers.lessons.l03_gradient_descent.descent_plots import DescentPanels
from helpers.lessons.l03_gradient_descent.step_calculation import step_working
from helpers.lessons.shared.animal_editor import AnimalEditor
from helpers.lessons.shared.remarks import cost_total, map_slice, missing_boundary, mistake_count
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent

START = (0.0, 1.0, -2.5)  # far from right, yet the boundary stays in the picture all the way
DIVERGED = 1e100  # beyond this, squares and sums of the weights would soon overflow


def descent(update: Function | None = None, eta: float = 0.1) -> Lab:
    """Play, step and edit the animals. The learner's `update(w, b, x, t, eta)` may drive it."""
    if not 0 < eta < math.inf:
        raise ValueError(_("eta must be a number above 0, but is {eta}.").format(eta=eta))
    return _DescentLab(LearnerFunction("update", update), eta)


class _DescentLab(Lab):
    def __init__(self, driver: LearnerFunction, eta: float) -> None:
        super().__init__(_("Gradient descent, one animal at a time"))
        self._driver, self._eta = driver, eta
        self._journey = Journey(self._update_weights, np.array(START))
        self._player = Player(
            self,
            forward=lambda: self._journey.forward(self._editor.data, self._stride()),
            back=lambda: self._journey.back(self._stride()),
        )
        # Seconds between moves, and whether a move is a whole epoch.
        paces = {
            _("one animal, slow"): (1.0, False),
            _("one animal, fast"): (FRAME, False),
            _("a whole epoch"): (FRAME, True),
        }
        self._pace = self.choice(_("each move"), paces)
        self._editor = AnimalEditor(self, animals(), self._forget_animal)
        self.button(_("Rewind"), lambda: self._start_at(self._journey.weights[0]))
        self._panels = DescentPanels(self.axes, self._editor.data)
        self.on_pointer(self._panels.plane.axes, self._editor.point)
        self.on_pointer(self._panels.map_axes, self._choose_start)
        self.on_reset = self._begin_afresh
        self.draw(self._show)

    def _update_weights(self, weights: Array, inputs: Array, t: Array) -> Array:
        if self._driver.is_own:
            w, b = self._driver(w=weights[:2], b=weights[2], x=inputs[0, :2], t=t[0], eta=self._eta)
            new = np.append(w, b)
        else:
            with np.errstate(over="ignore"):
                new = plain_descent(self._eta)(weights, inputs, t)
        if np.abs(new).max() > DIVERGED:
            raise LearnerError(_("Training diverged: the weights grew without bound. Press Reset."))
        return new

    def _stride(self) -> int:
        return len(self._editor.data.t) if self._pace.value[1] else 1

    def _forget_animal(self, row: int) -> None:
        self._journey.forget_row(row, len(self._editor.data.t))

    def _start_at(self, weights: Array) -> None:
        self._player.pause()
        self._journey.start_at(weights)

    def _choose_start(self, pointer: Pointer) -> None:
        bias_of_map = self._journey.weights[-1, 2]
        self._start_at(np.append(pointer.position.round(1), bias_of_map))

    def _begin_afresh(self) -> None:
        self._editor.reset()
        self._start_at(np.array(START))

    def _show(self) -> str:
        journey, data = self._journey, self._editor.data
        can_go_on = len(data.t) > 0 and journey.steps < MAX_STEPS
        self._player.show(self._pace.value[0], journey.steps > 0, can_go_on)
        now, costs = journey.weights[-1], journey.costs(data)
        following = journey.ahead(data, 1)[0] if can_go_on else None
        self._panels.update(data, journey.weights, costs, journey.row, following)

        summary = sentences(
            fill(_("Steps taken: {steps}."), steps=bold(journey.steps)),
            cost_total(costs[-1], 3),
            mistake_count(now, data),
            map_slice(now[2]),
            self._driver.note,
        )
        remarks = sentences(
            self._editor.warning() or missing_boundary(self._panels.plane, now),
            "" if self._panels.map.shows(now) else _("The weights have left the map."),
            self._status(),
            self._editor.instructions(),
        )
        return summary + ("" if following is None else self._next_step(now, following)) + remarks

    def _next_step(self, now: Array, following: Array) -> str:
        data, row = self._editor.data, self._journey.row
        inputs = neuron.with_ones(data.X)
        change = np.diff(neuron.total_cost(np.array([now, following]), inputs, data.t))[0]
        heading = fill(
            _("Next: {name}, with x = ({x1}, {x2}) and t = {t}. Its step changes C by {change}."),
            name=bold(data.row_names[row]),
            x1=number(data.X[row, 0], 1),
            x2=number(data.X[row, 1], 1),
            t=number(data.t[row], 0, sign=True),
            change=bold(number(change, 3, sign=True)),
        )
        rows = inputs[[row]], data.t[[row]]
        return sentences(heading) + step_working(
            now, following, *rows, self._eta, self._driver.is_own
        )

    def _status(self) -> str:
        if self._journey.steps >= MAX_STEPS:
            return _("The lab stops after {most} steps.").format(most=MAX_STEPS)
        status = _("Playing ({pace}).") if self._player.is_playing else _("Paused ({pace}).")
        return status.format(pace=self._pace.label)
