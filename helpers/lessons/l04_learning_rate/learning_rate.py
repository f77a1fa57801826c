"""Lesson 4: choose the learning rate, and compare it with three others and with all rates."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.lessons.l04_learning_rate.rate_sweep_plot import RateSweep, log_cost_axis
from helpers.lessons.shared.remarks import missing_boundary, mistake_count
from helpers.networks import neuron
from helpers.networks.sweep import sweep
from helpers.plots.plane import Plane
from helpers.plots.style import GREY, REFERENCE_LOOKS, legend_above, moving_line, moving_marks

EPOCHS = 40
RATES = np.logspace(-3, 1, 81)
REFERENCE_RATES = np.array([0.002, 0.1, 3.0])  # too small, good, and too large
LOWEST_POWER = -5  # of ten, on the cost axes


def learning_rate() -> Lab:
    """Return a lab that trains a neuron on the animals with the learning rate that you choose.

    Each training goes row by row, and starts with all weights at zero. The pictures show its
    cost curve beside those of three other rates, the final cost for all rates, and the boundary.
    A second slider sets the number of epochs.
    """
    return _LearningRateLab()


class _Training(NamedTuple):
    """The state at the start and after each epoch. With several rates, they are the second axis."""

    weights: Array
    mean_costs: Array


class _LearningRateLab(Lab):
    def __init__(self) -> None:
        super().__init__(_("Choose the learning rate"))
        self._data = animals()
        self._cached_train = lru_cache(maxsize=1)(self._train)
        self._costs_at_all_rates = self._train(RATES).mean_costs
        self._eta = self.log_slider(_("learning rate η"), RATES[0], RATES[-1], 0.01)
        self._epochs = self.slider(_("epochs"), 1, EPOCHS, EPOCHS, step=1)
        self._add_cost_curves()
        self._add_rate_sweep()
        self._add_plane()
        self.draw(self._show)

    def _train(self, etas: float | Array) -> _Training:
        inputs = neuron.with_ones(self._data.X)
        weights = sweep(etas, inputs, self._data.t, epochs=EPOCHS, batch_size=1)
        return _Training(weights, neuron.mean_cost(weights, inputs, self._data.t))

    def _add_cost_curves(self) -> None:
        description = _(
            "The mean cost after each epoch, for your learning rate and for three others: the "
            "small one falls slowly, the good one quickly, and the large one stays at 1."
        )
        axes = self.axes(description, 315, 320, xlim=(-1, EPOCHS + 1.5), xlabel=_("epochs"))
        log_cost_axis(axes, LOWEST_POWER, _("mean cost"))
        labels = (_("too small, {eta:g}"), _("good, {eta:g}"), _("too large, {eta:g}"))
        costs = self._train(REFERENCE_RATES).mean_costs
        for index, eta in enumerate(REFERENCE_RATES):
            axes.plot(
                costs[:, index], label=labels[index].format(eta=eta), **REFERENCE_LOOKS[index]
            )
        self._curve = moving_line(axes, label=_("yours"))
        self._curve_end = moving_marks(axes, "D", markersize=7.5)
        legend_above(axes, 2)

    def _add_rate_sweep(self) -> None:
        description = _(
            "The final mean cost against the learning rate. It falls steadily as the rate grows, "
            "turns ragged, and then jumps to 1."
        )
        title = _("{count} trainings").format(count=len(RATES))
        # The empty line makes the title as high as the legend of the picture beside it.
        axes = self.axes(description, 290, 320, title=title + "\n")
        log_cost_axis(axes, LOWEST_POWER, _("mean cost at the end"))
        self._rate_sweep = RateSweep(axes, RATES)
        self._final_costs = self._rate_sweep.add_curve(
            color=GREY, linewidth=1, marker=".", markersize=4
        )

    def _add_plane(self) -> None:
        description = _("The animals, with the boundary that your learning rate has reached.")
        self._plane = Plane(self.axes(description, 310, 320), self._data, size=0.9)

    def _show(self) -> str:
        eta = self._eta.value
        epochs = self._epochs.value
        training = self._cached_train(eta)
        weights = training.weights[epochs]
        cost = training.mean_costs[epochs]
        self._curve.set_data(np.arange(epochs + 1), training.mean_costs[: epochs + 1])
        self._curve_end.set_data([epochs], [cost])
        self._final_costs.set_ydata(self._costs_at_all_rates[epochs])
        self._rate_sweep.update(eta, cost)
        self._plane.update(weights, self._data.X, self._data.t)
        return self._describe(weights, cost)

    def _describe(self, weights: Array, cost: float) -> str:
        result = fill(
            _("η = {eta}: after epoch {epochs} the mean cost is {cost}."),
            eta=scientific(self._eta.value),
            epochs=self._epochs.value,
            cost=bold(scientific(cost)),
        )
        summary = sentences(result, mistake_count(weights, self._data))
        w1, w2, b = weights
        weights_text = f"(w₁, w₂, b) = ({number(w1)}, {number(w2)}, {number(b)})."
        return summary + sentences(weights_text, missing_boundary(self._plane, weights))
