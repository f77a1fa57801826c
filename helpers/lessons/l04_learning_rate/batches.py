"""Lesson 4: row-by-row, mini-batch and batch descent side by side."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.language import _
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent
from helpers.networks.training import path, train
from helpers.plots.cost_map import CostMap
from helpers.plots.style import AMBER, GREEN, PURPLE, legend_above, moving_line, moving_marks

EPOCHS = 30
MAP_BIAS = -0.25  # close to the bias of the least cost
CONTOUR_LEVELS = [0.28, 0.29, 0.31, 0.35, 0.5, 0.7, 0.9]
COST_TICKS = [0.3, 0.4, 0.5, 0.7, 1]


def batches(batch_update: Function | None = None) -> Lab:
    """Return a lab that compares row-by-row, mini-batch and batch descent.

    It shows their paths on the cost map, and their mean cost after each step. Sliders set the
    learning rate and the size of a mini-batch. A switch gives all three the same number of
    steps, instead of the same number of epochs.

    Parameters
    ----------
    batch_update : function, optional
        Your own `batch_update(w, b, X, t, eta)`, which must return the new w and b for a batch
        of any size. It then takes the steps. The default is a step along the mean gradient.
    """
    return _BatchLab(LearnerFunction("batch_update", batch_update))


class _Method(NamedTuple):
    """The name of one kind of descent, and how it is drawn."""

    name: str
    colour: str
    linewidth: float
    marker: str


class _BatchLab(Lab):
    def __init__(self, batch_update: LearnerFunction) -> None:
        super().__init__(_("How many rows to a step?"))
        self._batch_update = batch_update
        self._data = animals(exceptions=True)
        self._inputs = neuron.with_ones(self._data.X)
        self._cached_train = lru_cache(maxsize=4)(self._train)
        self._methods = (
            _Method(_("row by row"), AMBER, linewidth=0.7, marker="v"),
            _Method(_("mini-batch"), GREEN, linewidth=1.3, marker="s"),
            _Method(_("batch"), PURPLE, linewidth=2.4, marker="D"),
        )
        self._eta = self.log_slider(_("learning rate η"), 0.01, 1, 0.05)
        self._mini_batch_size = self.slider(_("rows in a mini-batch"), 2, 14, 7, step=1)
        self._count_steps = self.switch(_("count steps, not epochs"))
        self._add_map()
        self._add_cost_curves()
        self.on_change(self._count_steps, self._relabel_curves)
        self.draw(self._show)

    def _add_map(self) -> None:
        description = _(
            "Three paths on a map of the mean cost: row by row it is jagged and long, with "
            "mini-batches calmer, and with the whole batch smooth and short."
        )
        axes = self.axes(description, 380, 350, xlim=(-0.5, 2.5), ylim=(-2.4, 0.6))
        axes.set_title(_("map: the slice at b = {b}").format(b=number(MAP_BIAS)))
        self._cost_map = CostMap(axes, CONTOUR_LEVELS, key="C/N")
        self._cost_map.update(MAP_BIAS, self._data.X, self._data.t, mean=True)
        self._paths = [
            moving_line(axes, color=method.colour, linewidth=method.linewidth)
            for method in self._methods
        ]
        self._path_ends = [
            moving_marks(axes, method.marker, color=method.colour) for method in self._methods
        ]

    def _add_cost_curves(self) -> None:
        description = _("The mean cost after every step, for the same three kinds of descent.")
        axes = self.axes(description, 420, 350, xlim=(0, EPOCHS), xlabel=_("epochs"))
        axes.set(yscale="log", ylim=(0.27, 1.05), ylabel=_("mean cost"))
        axes.set_yticks(COST_TICKS, labels=[str(tick) for tick in COST_TICKS])
        axes.set_yticks([], minor=True)
        self._curves = [
            moving_line(axes, color=method.colour, linewidth=method.linewidth, label=method.name)
            for method in self._methods
        ]
        legend_above(axes, 3)
        axes.xaxis.set_animated(True)  # its label changes
        self._curve_axes = axes

    def _relabel_curves(self) -> None:
        self._curve_axes.set_xlabel(_("steps") if self._count_steps.value else _("epochs"))

    def _train(self, eta: float, batch_size: int) -> Array:
        """Return the weights at the start and after every step."""
        # The course's solution gives the same weights, but is slower over hundreds of steps.
        update = partial(self._own_step, eta) if self._batch_update.is_own else plain_descent(eta)
        start = np.zeros(3)
        rng = np.random.default_rng(0)
        states = train(
            update, start, self._inputs, self._data.t, epochs=EPOCHS, batch_size=batch_size, rng=rng
        )
        return path(start, states)

    def _own_step(self, eta: float, weights: Array, inputs: Array, t: Array) -> Array:
        X = inputs[:, :-1]  # without the column of ones
        w, b = self._batch_update(w=weights[:-1], b=weights[-1], X=X, t=t, eta=eta)
        return np.append(w, b)

    def _show(self) -> str:
        batch_sizes = (1, self._mini_batch_size.value, len(self._data.t))
        rows = []
        for index, method in enumerate(self._methods):
            history = self._cached_train(self._eta.value, batch_sizes[index])
            if self._count_steps.value:
                history = history[: EPOCHS + 1]  # as many steps as batch descent takes
            costs = neuron.mean_cost(history, self._inputs, self._data.t)
            w1_path, w2_path, _bias_path = history.T
            self._paths[index].set_data(w1_path, w2_path)
            self._path_ends[index].set_data([w1_path[-1]], [w2_path[-1]])
            self._curves[index].set_data(np.linspace(0, EPOCHS, len(costs)), costs)
            rows.append((f"{method.name}:", self._describe(costs, final_weights=history[-1])))
        return table(rows) + sentences(self._batch_update.note)

    def _describe(self, costs: Array, final_weights: Array) -> str:
        text = _("{steps} steps, of which {rises} raised the cost. It ends at {cost}.")
        if not self._cost_map.shows(final_weights):
            text += " " + _("Its weights have left the map.")
        return fill(
            text,
            steps=len(costs) - 1,
            rises=np.count_nonzero(np.diff(costs) > 0),
            cost=bold(number(costs[-1], digits=3)),
        )
