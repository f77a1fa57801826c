"""Lesson 13: place and size bells by hand, and then let backpropagation move them."""

from functools import partial

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks.activations import BELL
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.network import Layer, Network, flat, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.propagations import RADIAL_DISTANCE, RadialDistance
from helpers.networks.pruning import only_for
from helpers.networks.training import descend, on_all_rows
from helpers.plots.labels import Labels
from helpers.plots.regions import Regions
from helpers.plots.style import GREEN, log_axis, moving_line, moving_marks, with_gaps

EPOCHS_A_STEP, MAX_EPOCHS, ETA = 5, 500, 0.05
FIRST_CENTRES = np.array([[-1, 0.8], [1, 1], [1, -1], [-1, -1], [0, 2], [0, -2]])
CIRCLE = np.exp(2j * np.pi * np.linspace(0, 1, 50))


class _OwnWidthSlopes(RadialDistance):
    def __init__(self, driver: LearnerFunction) -> None:
        self._driver = driver

    def to_parameters(self, table: Array, x: Array, z: Array, delta: Array) -> Array:
        slopes = super().to_parameters(table, x, z, delta)
        slopes[:, -1] = self._driver(delta=delta, z=z, sigma=table[:, -1:]).sum(axis=1)
        return slopes


def bells(width_slope: Function | None = None) -> Lab:
    """The learner's `width_slope(delta, z, sigma)` may train the widths."""
    return BellBuilder(LearnerFunction("width_slope", width_slope))


class BellBuilder(Lab):
    def __init__(self, driver: LearnerFunction) -> None:
        super().__init__(_("Build with bells"))
        self._driver = driver
        names = {_(shapes.SHAPES[name][0]): name for name in ("rings", "xor", "moons", "spirals")}
        self._shape = self.choice(_("data"), names)
        self._count = self.slider(_("bells"), 1, len(FIRST_CENTRES), 1, step=1)
        self._heights_only = self.switch(_("train only heights and bias"))
        self._player = Player(self, self._train, self._go_back)
        self.new_row()
        self._by_hand = (
            self.slider(_("width σ of the chosen bell"), 0.1, 3, 0.8),
            self.slider(_("its height w"), -8, 8, 2, step=0.1),
            self.slider(_("bias b"), -8, 8, 0, step=0.1),
        )
        for control in (self._shape, self._count):
            self.on_change(control, self._start)
        for index, control in enumerate(self._by_hand):
            self.on_change(control, partial(self._set, index))
        self.on_reset = self._start
        self._start()
        self._add_pictures()
        self.draw(self._show)

    def _add_pictures(self) -> None:
        description = _(
            "The points on the net's colours. Each bell is a numbered circle of radius σ. The "
            "pointer chooses and drags the nearest bell."
        )
        self._plane = plane = Regions(self.axes(description, 420, 410), self._data, 0.6)
        self._circles = moving_line(plane.axes, color=GREEN, linewidth=1.1, label=_("radius σ"))
        self._chosen_circle = moving_line(plane.axes, color=GREEN, linewidth=2.8)
        self._centres = moving_marks(plane.axes, color=GREEN, markersize=14, zorder=5.5)
        self._numbers = Labels(plane.axes, 0.27, "white", "bold")
        plane.add_to_legend(self._circles)
        plane.add_legend()
        self.on_pointer(plane.axes, self._drag)
        description = _("The mean cost over the epochs since your last change by hand.")
        axes = self.axes(description, 360, 410, xlim=(-15, MAX_EPOCHS + 15))
        axes.set_xlabel(_("epochs"))
        log_axis(axes, "y", 0.0009, 5, _("mean cost"))
        self._curve, self._dot = moving_line(axes), moving_marks(axes, color=GREEN)

    def _start(self) -> None:
        count, self._chosen = self._count.value, 0
        self._data = shapes.draw(self._shape.value, noise=0.15)
        self._rows = with_ones(self._data.X), self._data.t
        distance = _OwnWidthSlopes(self._driver) if self._driver.is_own else RADIAL_DISTANCE
        self._network = Network(2, [Layer(count, BELL, distance), Layer(1)], CROSS_ENTROPY)
        circles = np.column_stack([FIRST_CENTRES[:count], np.full(count, 0.8)])
        self._begin_at(flat([circles, np.append(2.0 * (-1) ** np.arange(count), 0)[np.newaxis]]))

    def _begin_at(self, weights: Array) -> None:
        self._player.pause()
        self._history, self._costs = [weights], [self._cost(weights)]
        self._optimizer = Adam(ETA)

    def _cost(self, weights: Array) -> float:
        return float(self._network.mean_cost(weights, *self._rows))

    def _places(self) -> tuple[int, int, int]:
        """Of the chosen bell's width and height, and of the bias, among the weights."""
        return 3 * self._chosen + 2, 3 * self._count.value + self._chosen, -1

    def _set(self, index: int) -> None:
        weights = self._history[-1].copy()
        weights[self._places()[index]] = self._by_hand[index].value
        self._begin_at(weights)

    def _drag(self, pointer: Pointer) -> None:
        centres = self._network.tables(weights := self._history[-1].copy())[0][:, :2]
        if pointer.pressed:
            self._chosen = int(np.linalg.norm(centres - pointer.position, axis=1).argmin())
        if not pointer.pressed or pointer.nearest(centres) is None:
            centres[self._chosen] = pointer.position
            self._begin_at(weights)

    def _train(self) -> None:
        free = np.arange(self._network.size) >= 3 * self._count.value * self._heights_only.value
        update = descend(only_for(free, self._network.gradient), self._optimizer)
        weights = on_all_rows(update, self._history[-1], *self._rows, EPOCHS_A_STEP)[-1]
        self._history.append(np.where(free, weights, self._history[-1]))  # Adam would coast on
        self._costs.append(self._cost(self._history[-1]))

    def _go_back(self) -> None:
        del self._history[-1], self._costs[-1]
        self._optimizer = Adam(ETA)

    def _show(self) -> str:
        weights, epochs = self._history[-1], EPOCHS_A_STEP * np.arange(len(self._history))
        self._player.show(FRAME, len(epochs) > 1, epochs[-1] < MAX_EPOCHS)
        sigma, height, bias = weights[list(self._places())]
        for slider, value in zip(self._by_hand, (abs(sigma), height, bias), strict=True):
            self.follow(slider, value)
        self._plane.points.update(self._data.X, self._data.t)
        z = self._network.scores(weights, self._plane.inputs)
        # A plain at sea level would get a coastline from mere rounding.
        self._plane.update(z if min(z.max(), -z.min()) > 1e-3 else np.ones_like(z), np.tanh(z))
        c1, c2, sigmas = self._network.tables(weights)[0].T
        rings = (c1 + 1j * c2)[:, np.newaxis] + np.outer(sigmas, CIRCLE)
        self._circles.set_data(*with_gaps(rings.real, rings.imag))
        self._chosen_circle.set_data(rings[self._chosen].real, rings[self._chosen].imag)
        x, y = c1.clip(-3.1, 3.1), c2.clip(-3.1, 3.1)  # a bell that has left can still be grasped
        self._centres.set_data(x, y)
        self._numbers.update((x[j], y[j], str(j + 1)) for j in range(len(x)))
        self._curve.set_data(epochs, shown := np.clip(self._costs, 0.001, 4.5))
        self._dot.set_data(epochs[-1:], shown[-1:])
        wrong = np.sum(self._network.scores(weights, self._rows[0]) * self._data.t <= 0)
        state = _("Epoch {epoch}. Mean cost {cost}. Mistakes: {wrong} of 200.")
        bell = _("Bell {n} is at ({c1}, {c2}), with σ = {sigma} and w = {w}.")
        values = {"c1": c1[self._chosen], "c2": c2[self._chosen], "sigma": abs(sigma), "w": height}
        moved = _("Training moves heights and bias.") if self._heights_only.value else ""
        return sentences(
            fill(state, epoch=epochs[-1], cost=bold(number(self._costs[-1], 3)), wrong=bold(wrong)),
            fill(bell, n=self._chosen + 1, **{key: number(v) for key, v in values.items()}),
        ) + sentences(moved, self._driver.note)
