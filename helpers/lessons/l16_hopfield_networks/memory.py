"""The lab in which the learner stores pictures, damages one, and watches the net recall it."""

import math
from itertools import islice

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets.recurrent import SIDE, three_pictures
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l16_hopfield_networks.memory_plots import (
    NEURONS,
    EnergyPlot,
    StatePlot,
    WeightPlot,
)
from helpers.networks import hopfield
from helpers.plots.pixels import Mosaic

MAX_STORED = 6
MAX_FLIPS = 200  # in a recall that updates one neuron at a time
MAX_ROUNDS = 12  # in a recall that updates all at once
SECONDS_PER_ROUND = 0.5
BLANK = -1.0  # the state of a pixel without ink


def memory(hebb_weights: Function | None = None) -> Lab:
    """Show a Hopfield net of 100 neurons that recalls a stored picture from a damaged one.

    You can step through the recall, draw pictures of your own, and store up to six.

    Parameters
    ----------
    hebb_weights : callable, optional
        Your `hebb_weights(patterns)`, which then computes the weights. It gets a row of 100
        pixels for each picture, and must return an array of shape (100, 100).
    """
    return _MemoryLab(LearnerFunction("hebb_weights", hebb_weights))


class _MemoryLab(Lab):
    """The cue is a picture with damage. Each new cue is recalled at once, and then played back."""

    _stored: Array  # [pattern, neuron]
    _w: Array
    _picture: Array  # the cue before its damage
    _noise_seed: int
    _states: Array  # [step, neuron]: the whole recall, from the cue on
    _step: int  # the state that is shown
    _ink: float  # what the present stroke of the pointer paints
    _pen_position: Array

    def __init__(self, hebb_weights: LearnerFunction) -> None:
        super().__init__(_("A net that remembers"))
        self._hebb_weights = hebb_weights
        self._add_controls()
        self._add_pictures()
        self.on_reset = self._start_over
        self._start_over()
        self.draw(self._show)

    def _add_controls(self) -> None:
        self.new_row(_("Damage"))
        self._noise = self.slider(_("flipped pixels"), 0, NEURONS, 25, step=1)
        self._cover = self.switch(_("cover the lower half"))
        self.button(_("Other noise"), self._draw_other_noise)
        self.new_row(_("Recall"))
        self._player = Player(self, self._step_forward, self._step_back)
        self._all_at_once = self.switch(_("update all at once"))
        self.new_row(_("Pictures"))
        self.button(_("Wipe"), self._wipe)
        self._store_button = self.button(_("Store"), self._store_shown_state)
        self.button(_("Forget the last"), self._forget_last)
        self.button(_("Mix three"), self._mix_first_three)
        for control in (self._noise, self._cover, self._all_at_once):
            self.on_change(control, self._recall)

    def _add_pictures(self) -> None:
        self._state_plot = StatePlot(self)
        self.on_pointer(self._state_plot.axes, self._paint)
        description = _("The stored pictures. A click on one chooses it for the cue.")
        axes = self.axes(description, 175, 290, title=_("stored"))
        self._stored_plot = Mosaic(axes, SIDE, rows=3, columns=2)
        self.on_pointer(axes, self._choose_stored_picture)
        self._energy_plot = EnergyPlot(self)
        self._weight_plot = WeightPlot(self)

    def _start_over(self) -> None:
        pictures = three_pictures().reshape(-1, NEURONS)
        self._picture = pictures[0]
        self._noise_seed = 0
        self._ink = 1.0
        self._pen_position = np.zeros(2)
        self._store(pictures)

    def _store(self, patterns: Array) -> None:
        """Make these the stored patterns, in place of all earlier ones."""
        if len(patterns) == 0:  # the learner's function need not cope with this
            self._w = np.zeros((NEURONS, NEURONS))
        else:
            self._w = self._hebb_weights(patterns=patterns)
        self._stored = patterns
        self._stored_plot.update(dict(enumerate(patterns)))
        self._weight_plot.update(self._w)
        self._recall()

    def _recall(self) -> None:
        """Damage the picture, compute the whole recall, and go to its start."""
        rng = np.random.default_rng(self._noise_seed)
        cue = self._picture.copy()
        flipped = rng.permutation(NEURONS)[: self._noise.value]
        cue[flipped] *= -1
        if self._cover.value:
            cue[NEURONS // 2 :] = BLANK
        if self._all_at_once.value:
            states = islice(hopfield.all_at_once(self._w, cue), MAX_ROUNDS)
        else:
            states = islice(hopfield.one_at_a_time(self._w, cue, rng), MAX_FLIPS)
        self._states = np.array([cue, *states])
        self._step = 0
        self._player.pause()

    def _recall_undamaged(self, picture: Array) -> None:
        self._picture = picture
        self._noise.value = 0
        self._cover.value = False
        self._recall()

    def _step_forward(self) -> None:
        self._step += 1

    def _step_back(self) -> None:
        self._step -= 1

    def _draw_other_noise(self) -> None:
        self._noise_seed += 1
        self._recall()

    def _wipe(self) -> None:
        self._recall_undamaged(np.full(NEURONS, BLANK))

    def _store_shown_state(self) -> None:
        if len(self._stored) < MAX_STORED:
            self._recall_undamaged(self._states[self._step])
            self._store(np.vstack([self._stored, self._picture]))

    def _forget_last(self) -> None:
        self._store(self._stored[:-1])

    def _mix_first_three(self) -> None:
        votes = self._stored[:3].sum(axis=0)
        self._recall_undamaged(np.where(votes > 0, 1.0, -1.0))

    def _paint(self, pointer: Pointer) -> None:
        picture = self._states[self._step].copy()
        if pointer.pressed:  # a stroke paints the opposite of the pixel on which it begins
            self._ink = -picture[self._state_plot.neuron_at(pointer.position)]
            self._pen_position = pointer.position
        # A quick stroke skips pixels, so paint all the way from the last position.
        for position in np.linspace(self._pen_position, pointer.position, 3 * SIDE):
            picture[self._state_plot.neuron_at(position)] = self._ink
        self._pen_position = pointer.position
        self._recall_undamaged(picture)

    def _choose_stored_picture(self, pointer: Pointer) -> None:
        index, _pixel = self._stored_plot.locate(pointer.position)
        if index < len(self._stored):
            self._picture = self._stored[index]
            self._recall()

    def _show(self) -> str:
        step = self._step
        if self._all_at_once.value:
            seconds = SECONDS_PER_ROUND
            axis_end = MAX_ROUNDS
        else:
            seconds = FRAME
            axis_end = 50 * math.ceil(len(self._states) / 50)
        self._player.show(seconds, can_go_back=step > 0, can_go_on=step < len(self._states) - 1)
        self._store_button.disabled = len(self._stored) >= MAX_STORED
        self._state_plot.update(self._states[step], previous=self._states[max(step - 1, 0)])
        energies = hopfield.energy(self._w, self._states)
        self._energy_plot.update(energies, hopfield.energy(self._w, self._stored), step, axis_end)
        return self._describe(energies[step])

    def _describe(self, energy: float) -> Markup:
        state = self._states[self._step]
        z = self._w @ state
        unstable_neurons = int(np.count_nonzero(state * z < 0))
        progress = fill(
            _("Step {n}. E = {E}. Restless neurons: {restless}."),
            n=self._step,
            E=bold(number(energy, 0)),
            restless=bold(unstable_neurons),
        )
        if len(self._stored) == 0:
            advice = _("Nothing is stored, so all weights are 0. Draw a picture, and press Store.")
            return sentences(progress, advice, self._hebb_weights.note)

        overlaps = self._stored @ state / NEURONS
        listed = ", ".join(number(overlap) for overlap in overlaps)
        if unstable_neurons == 0:
            verdict = bold(_name_final_state(overlaps))
        elif self._step >= 2 and np.array_equal(state, self._states[self._step - 2]):
            verdict = bold(_("The net swings between two states for ever."))
        else:
            verdict = Markup()
        return sentences(
            progress,
            fill(_("Overlaps: {overlaps}."), overlaps=listed),
            verdict,
            self._hebb_weights.note,
        )


def _name_final_state(overlaps: Array) -> str:
    """Return a sentence on the state at rest, from its overlap with each stored pattern."""
    nearest = int(np.abs(overlaps).argmax())
    if overlaps[nearest] == 1:
        return _("At rest in picture {n}.").format(n=nearest + 1)
    if overlaps[nearest] == -1:
        return _("At rest in the negative of picture {n}.").format(n=nearest + 1)
    return _("At rest in a spurious memory.")
