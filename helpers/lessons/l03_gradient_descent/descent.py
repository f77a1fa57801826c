"""Lesson 3: one step of gradient descent, shown four ways at once."""

import math
from typing import NamedTuple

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
from helpers.lessons.l03_gradient_descent.descent_plots import (
    BoundaryPanel,
    CostCurvePanel,
    MapPanel,
)
from helpers.lessons.l03_gradient_descent.step_calculation import describe_step
from helpers.lessons.l03_gradient_descent.training_history import MAX_STEPS, TrainingHistory
from helpers.lessons.shared.animal_editor import AnimalEditor
from helpers.lessons.shared.remarks import cost_total, map_slice, missing_boundary, mistake_count
from helpers.networks import neuron

START = (0.0, 1.0, -2.5)  # far from right, yet the boundary stays in the picture all the way
DIVERGED = 1e100  # beyond this, squares and sums of the weights would soon overflow


class Pace(NamedTuple):
    """The `seconds` between two moves while playing, and whether a move is a `whole_epoch`."""

    seconds: float
    whole_epoch: bool


def descent(update: Function | None = None, eta: float = 0.1) -> Lab:
    """Return a lab that trains a neuron by gradient descent, one animal at a time.

    It shows the boundary, the path on the cost map, the cost curve, and the calculation of the
    next step. Click the animals to edit them, or the map to choose another start.

    Parameters
    ----------
    update : function, optional
        Your own `update(w, b, x, t, eta)`, which must return the new w and b. It then takes the
        steps. The default is the course's solution, the delta rule.
    eta : float
        The learning rate, a finite number above 0.
    """
    if not 0 < eta < math.inf:
        raise ValueError(_("eta must be a number above 0, but is {eta}.").format(eta=eta))
    return _DescentLab(LearnerFunction("update", update), eta)


class _DescentLab(Lab):
    def __init__(self, update_rule: LearnerFunction, eta: float) -> None:
        super().__init__(_("Gradient descent, one animal at a time"))
        self._update_rule = update_rule
        self._eta = eta
        self._history = TrainingHistory(self._update_weights, np.array(START))
        self._add_controls()
        self._boundary_panel = BoundaryPanel(self, self._editor.data)
        self._map_panel = MapPanel(self)
        self._curve_panel = CostCurvePanel(self)
        self.on_pointer(self._boundary_panel.plane.axes, self._editor.point)
        self.on_pointer(self._map_panel.axes, self._choose_start)
        self.on_reset = self._begin_afresh
        self.draw(self._show)

    def _add_controls(self) -> None:
        self._player = Player(self, forward=self._move_forward, back=self._move_back)
        paces = {
            _("one animal, slow"): Pace(seconds=1.0, whole_epoch=False),
            _("one animal, fast"): Pace(seconds=FRAME, whole_epoch=False),
            _("a whole epoch"): Pace(seconds=FRAME, whole_epoch=True),
        }
        self._pace = self.choice(_("each move"), paces)
        self._editor = AnimalEditor(self, animals(), on_remove=self._forget_animal)
        self.button(_("Rewind"), self._rewind)

    def _update_weights(self, weights: Array, inputs: Array, targets: Array) -> Array:
        """Return the weights after learning from a batch that holds one row."""
        x = inputs[0, :-1]  # without the bias's input, 1
        t = targets[0]
        with np.errstate(over="ignore"):  # an overflow is reported below
            w, b = self._update_rule(w=weights[:-1], b=weights[-1], x=x, t=t, eta=self._eta)
        new_weights = np.append(w, b)
        if np.abs(new_weights).max() > DIVERGED:
            raise LearnerError(_("Training diverged: the weights grew without bound. Press Reset."))
        return new_weights

    def _steps_per_move(self) -> int:
        return len(self._editor.data.t) if self._pace.value.whole_epoch else 1

    def _move_forward(self) -> None:
        self._history.forward(self._editor.data, self._steps_per_move())

    def _move_back(self) -> None:
        self._history.back(self._steps_per_move())

    def _forget_animal(self, row: int) -> None:
        self._history.forget_row(row, rows_left=len(self._editor.data.t))

    def _start_at(self, weights: Array) -> None:
        self._player.pause()
        self._history.start_at(weights)

    def _rewind(self) -> None:
        self._start_at(self._history.path[0])

    def _choose_start(self, pointer: Pointer) -> None:
        w1, w2 = pointer.position.round(1)
        _w1, _w2, bias_of_map = self._history.weights
        self._start_at(np.array([w1, w2, bias_of_map]))

    def _begin_afresh(self) -> None:
        self._editor.reset()
        self._start_at(np.array(START))

    def _show(self) -> str:
        history = self._history
        data = self._editor.data
        can_go_on = len(data.t) > 0 and history.steps < MAX_STEPS
        self._player.show(self._pace.value.seconds, history.steps > 0, can_go_on)

        costs = history.costs(data)
        next_weights = history.preview(data, steps=1)[0] if can_go_on else None
        self._boundary_panel.update(data, history.weights, next_weights, history.next_row)
        self._map_panel.update(data, history.path, next_weights)
        self._curve_panel.update(costs)

        readout = self._summary(costs[-1])
        if next_weights is not None:
            readout += self._describe_next_step(next_weights)
        return readout + self._remarks()

    def _summary(self, cost: float) -> str:
        weights = self._history.weights
        _w1, _w2, bias = weights
        return sentences(
            fill(_("Steps taken: {steps}."), steps=bold(self._history.steps)),
            cost_total(cost, digits=3),
            mistake_count(weights, self._editor.data),
            map_slice(bias),
            self._update_rule.note,
        )

    def _describe_next_step(self, next_weights: Array) -> str:
        data = self._editor.data
        weights = self._history.weights
        row = self._history.next_row
        inputs = neuron.with_ones(data.X)
        cost, next_cost = neuron.total_cost(np.array([weights, next_weights]), inputs, data.t)
        x1, x2 = data.X[row]
        heading = fill(
            _("Next: {name}, with x = ({x1}, {x2}) and t = {t}. Its step changes C by {change}."),
            name=bold(data.row_names[row]),
            x1=number(x1, digits=1),
            x2=number(x2, digits=1),
            t=number(data.t[row], digits=0, sign=True),
            change=bold(number(next_cost - cost, digits=3, sign=True)),
        )
        calculation = describe_step(
            weights, next_weights, inputs[row], data.t[row], self._eta, self._update_rule.is_own
        )
        return sentences(heading) + calculation

    def _remarks(self) -> str:
        weights = self._history.weights
        is_on_map = self._map_panel.cost_map.shows(weights)
        return sentences(
            self._editor.warning() or missing_boundary(self._boundary_panel.plane, weights),
            "" if is_on_map else _("The weights have left the map."),
            self._status(),
            self._editor.instructions(),
        )

    def _status(self) -> str:
        if self._history.steps >= MAX_STEPS:
            return _("The lab stops after {most} steps.").format(most=MAX_STEPS)
        status = _("Playing ({pace}).") if self._player.is_playing else _("Paused ({pace}).")
        return status.format(pace=self._pace.label)
