"""Lesson 16: draw pictures, store them, damage one, and watch the net recall it."""

from itertools import islice

import numpy as np

from helpers.arrays import Array
from helpers.datasets.recurrent import SIDE, three_pictures
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks import hopfield
from helpers.plots.field import Field
from helpers.plots.pixels import SIGN_COLOURS, Mosaic
from helpers.plots.style import AMBER, GREEN, GREY, legend_above, moving_line, moving_marks

N, MAX_STORED, MAX_FLIPS, MAX_ROUNDS = SIDE**2, 6, 200, 12


def memory(hebb_weights: Function | None = None) -> Lab:
    """The learner's `hebb_weights(patterns)` may store the pictures."""
    return MemoryLab(LearnerFunction("hebb_weights", hebb_weights))


class MemoryLab(Lab):
    """The cue is a picture with damage. `_path` is the whole recall from it."""

    def __init__(self, driver: LearnerFunction) -> None:
        super().__init__(_("A net that remembers"))
        self._driver = driver
        self.new_row(_("Damage"))
        self._noise = self.slider(_("flipped pixels"), 0, N, 25, step=1)
        self._cover = self.switch(_("cover the lower half"))
        self.button(_("Other noise"), self._other_noise)
        self.new_row(_("Recall"))
        self._player = Player(self, lambda: self._go(1), lambda: self._go(-1))
        self._together = self.switch(_("update all at once"))
        self.new_row(_("Pictures"))
        self.button(_("Wipe"), lambda: self._begin_with(-np.ones(N)))
        self._store_button = self.button(_("Store"), self._store)
        self.button(_("Forget the last"), lambda: self._learn(self._stored[:-1]))
        self.button(_("Mix three"), self._mix)
        for control in (self._noise, self._cover, self._together):
            self.on_change(control, self._recall)
        self._add_pictures()
        self.on_reset = self._start
        self._start()
        self.draw(self._show)

    def _add_pictures(self) -> None:
        description = _("The state: a pixel for each of 100 neurons. The pointer draws on it.")
        self._state = Mosaic(self.axes(description, 270, 290, title=_("the state")), SIDE)
        self._flipped = moving_marks(self._state.axes, "s", markersize=15)
        self._flipped.set(markerfacecolor="none", markeredgecolor=AMBER, markeredgewidth=2)
        self.on_pointer(self._state.axes, self._paint)
        description = _("The stored pictures. A click on one chooses it for the cue.")
        self._shelf = Mosaic(self.axes(description, 175, 290, title=_("stored")), SIDE, 3, 2)
        self.on_pointer(self._shelf.axes, self._choose)
        description = _("The energy after each step of the recall so far.")
        self._plot = axes = self.axes(
            description, 285, 290, xlabel=_("steps"), ylabel=_("energy E")
        )
        axes.locator_params(nbins=4, integer=True)
        self._levels = moving_line(axes, color=GREY, linewidth=0.8, label=_("stored pictures"))
        self._curve, self._dot = moving_line(axes), moving_marks(axes, color=GREEN)
        legend_above(axes, 1)
        description = _("The weight between every two neurons, as a table of colours.")
        axes = self.axes(description, 230, 290, xlim=(0, N), ylim=(N, 0), aspect=1, yticks=[])
        axes.set(title=_("the weights"), xlabel=_("neuron j"), ylabel=_("neuron i"), xticks=[0, N])
        self._matrix = Field(axes, SIGN_COLOURS, N, smooth=False)
        self._matrix.add_key("w", {0: "−", 0.5: "0", 1: "+"})

    def _start(self) -> None:
        stored = three_pictures().reshape(-1, N)
        self._picture, self._seed, self._ink = stored[0], 0, 1.0
        self._pen: Array = np.zeros(2)
        self._learn(stored)

    def _learn(self, stored: Array) -> None:
        is_own = self._driver.is_own and len(stored) > 0
        self._w = self._driver(patterns=stored) if is_own else hopfield.hebb(stored)
        self._stored = stored
        self._shelf.update(dict(enumerate(stored)))
        self._matrix.update_shares(0.5 + 0.5 * self._w[::-1] / (np.abs(self._w).max() or 1))
        self._recall()

    def _recall(self) -> None:
        rng, cue = np.random.default_rng(self._seed), self._picture.copy()
        cue[rng.permutation(N)[: self._noise.value]] *= -1
        if self._cover.value:
            cue[N // 2 :] = -1
        if self._together.value:
            states = islice(hopfield.all_at_once(self._w, cue), MAX_ROUNDS)
        else:
            states = islice(hopfield.one_at_a_time(self._w, cue, rng), MAX_FLIPS)
        self._path, self._now = np.array([cue, *states]), 0
        self._player.pause()

    def _begin_with(self, picture: Array) -> None:
        self._picture, self._noise.value, self._cover.value = picture, 0, False
        self._recall()

    def _go(self, steps: int) -> None:
        self._now += steps

    def _other_noise(self) -> None:
        self._seed += 1
        self._recall()

    def _store(self) -> None:
        if len(self._stored) < MAX_STORED:
            self._begin_with(self._path[self._now])
            self._learn(np.vstack([self._stored, self._picture]))

    def _mix(self) -> None:
        self._begin_with(np.where(self._stored[:3].sum(axis=0) > 0, 1.0, -1.0))

    def _paint(self, pointer: Pointer) -> None:
        picture, here = self._path[self._now].copy(), pointer.position
        if pointer.pressed:
            self._ink, self._pen = -picture[self._state.locate(here)[1]], here
        for place in np.linspace(self._pen, here, 3 * SIDE):  # a quick stroke skips pixels
            picture[self._state.locate(place)[1]] = self._ink
        self._pen = here
        self._begin_with(picture)

    def _choose(self, pointer: Pointer) -> None:
        if (place := self._shelf.locate(pointer.position)[0]) < len(self._stored):
            self._picture = self._stored[place]
            self._recall()

    def _show(self) -> str:
        path, now, s = self._path, self._now, self._path[self._now]
        self._player.show(0.5 if self._together.value else FRAME, now > 0, now < len(path) - 1)
        self._store_button.disabled = len(self._stored) >= MAX_STORED
        self._state.update({0: s})
        rows, columns = np.divmod(np.flatnonzero(s != path[max(now - 1, 0)]), SIDE)
        self._flipped.set_data(columns + 0.5, rows + 0.5)
        energies = hopfield.energy(self._w, path)
        self._show_energies(energies, hopfield.energy(self._w, self._stored))
        state = _("Step {n}. E = {E}. Restless neurons: {restless}.")
        restless = int(np.sum(s * (self._w @ s) < 0))
        overlaps = ", ".join(number(m) for m in self._stored @ s / N)
        return sentences(
            fill(state, n=now, E=bold(number(energies[now], 0)), restless=bold(restless)),
            fill(_("Overlaps: {overlaps}."), overlaps=overlaps) if overlaps else "",
            self._verdict(restless),
            self._driver.note,
        )

    def _show_energies(self, energies: Array, levels: Array) -> None:
        # The limits move in large steps, because new ticks are slow to draw.
        every = np.concatenate([energies, levels, [-1]])
        low, high = 3000 * np.floor(every.min() / 3000), 3000 * np.ceil((every.max() - 400) / 3000)
        end = MAX_ROUNDS if self._together.value else 50 * np.ceil(len(energies) / 50)
        limits = -0.04 * end, 1.04 * end, low - 200, max(high, 0) + 500
        if (*self._plot.get_xlim(), *self._plot.get_ylim()) != limits:
            self._plot.axis(limits)
        self._levels.set_data(np.tile([-9, 999, np.nan], len(levels)), levels.repeat(3))
        self._curve.set_data(np.arange(self._now + 1), energies[: self._now + 1])
        self._dot.set_data([self._now], [energies[self._now]])

    def _verdict(self, restless: int) -> str:
        s, now = self._path[self._now], self._now
        if not len(self._stored):
            return _("Nothing is stored, so all weights are 0. Draw a picture, and press Store.")
        if restless:
            is_cycle = now >= 2 and np.array_equal(s, self._path[now - 2])
            return bold(_("The net swings between two states for ever.")) if is_cycle else ""
        nearest = int(np.abs(sums := self._stored @ s).argmax())
        verdicts = {
            N: _("At rest in picture {n}."),
            -N: _("At rest in the negative of picture {n}."),
        }
        other = _("At rest in a spurious memory.")
        return bold(verdicts.get(int(sums[nearest]), other).format(n=nearest + 1))
