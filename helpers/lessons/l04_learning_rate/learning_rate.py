"""Lesson 4: choose the learning rate, beside three rivals and a sweep over all rates."""

from functools import lru_cache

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
from helpers.plots.style import GREY, RIVAL_LOOKS, legend_above, moving_line, moving_marks

EPOCHS = 40
RATES = np.logspace(-3, 1, 81)
RIVALS = np.array([0.002, 0.1, 3.0])


def learning_rate() -> Lab:
    """Each move of the logarithmic slider trains a neuron afresh, row by row from zero."""
    data = animals()
    inputs = neuron.with_ones(data.X)

    def train(etas: float | Array) -> tuple[Array, Array]:
        history = sweep(etas, inputs, data.t, epochs=EPOCHS, batch_size=1)
        return history, neuron.mean_cost(history, inputs, data.t)

    train_one = lru_cache(maxsize=1)(train)
    lab = Lab(_("Choose the learning rate"))
    eta = lab.log_slider(_("learning rate η"), RATES[0], RATES[-1], 0.01)
    epochs = lab.slider(_("epochs"), 1, EPOCHS, EPOCHS, step=1)

    description = _(
        "The mean cost after each epoch, for your learning rate and for three others: the small "
        "one falls slowly, the good one quickly, and the large one stays at 1."
    )
    left = lab.axes(description, 315, 320, xlim=(-1, EPOCHS + 1.5), xlabel=_("epochs"))
    log_cost_axis(left, -5, _("mean cost"))
    names = _("too small, {eta:g}"), _("good, {eta:g}"), _("too large, {eta:g}")
    for rival, costs, name, look in zip(
        RIVALS, train(RIVALS)[1].T, names, RIVAL_LOOKS, strict=True
    ):
        left.plot(costs, label=name.format(eta=rival), **look)
    curve, end = moving_line(left, label=_("yours")), moving_marks(left, "D", markersize=7.5)
    legend_above(left, 2)

    description = _(
        "The final mean cost against the learning rate. It falls steadily as the rate grows, "
        "turns ragged, and then jumps to 1."
    )
    middle = lab.axes(
        description, 290, 320, title=_("{count} trainings").format(count=len(RATES)) + "\n"
    )
    log_cost_axis(middle, -5, _("mean cost at the end"))
    overview, all_costs = RateSweep(middle, RATES), train(RATES)[1]
    finals = overview.add_curve(color=GREY, linewidth=1, marker=".", markersize=4)
    description = _("The animals, with the boundary that your learning rate has reached.")
    plane = Plane(lab.axes(description, 310, 320), data, size=0.9)

    @lab.draw
    def draw() -> str:
        history, costs = train_one(eta.value)
        weights, cost = history[epochs.value], costs[epochs.value]
        curve.set_data(np.arange(epochs.value + 1), costs[: epochs.value + 1])
        end.set_data([epochs.value], [cost])
        finals.set_ydata(all_costs[epochs.value])
        overview.update(eta.value, cost)
        plane.update(weights, data.X, data.t)
        result = _("η = {eta}: after epoch {epochs} the mean cost is {cost}.")
        return sentences(
            fill(
                result, eta=scientific(eta.value), epochs=epochs.value, cost=bold(scientific(cost))
            ),
            mistake_count(weights, data),
        ) + sentences(
            "(w₁, w₂, b) = ({}, {}, {}).".format(*map(number, weights)),
            missing_boundary(plane, weights),
        )

    return lab
