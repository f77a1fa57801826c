"""Lesson 8: plain descent, momentum, RPROP and Adam train the same nets, at nine rates each."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, scientific, table
from helpers.language import _
from helpers.networks import optimizers
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron, with_ones
from helpers.plots.style import GREY, INK, RIVAL_LOOKS, legend_above, log_axis, moving_line
from helpers.work import finish

RATES, NETS, EPOCHS, EVERY, GOAL = np.logspace(-3, 1, 9), 7, 200, 2, 0.05
LOOKS = (*RIVAL_LOOKS, {"color": INK, "linestyle": (0, (5, 1.2, 1, 1.2))})
METHODS = ("gd", 0.0), ("gd", 0.9), ("rprop", 0.0), ("adam", 0.0)


def median_costs(seed: int = 0) -> Array:
    """[method, rate, epoch]: the median over the nets. All rates and nets train in one pass."""
    data, network = shapes.draw("rings", rows=100), perceptron(2, (6,))
    rows = with_ones(data.X), data.t
    start = np.tile(uniform_starts(network, NETS, seed), (len(RATES), 1, 1))
    racers = (optimizers.named(name, RATES.reshape(-1, 1, 1), gamma) for name, gamma in METHODS)
    runs = (
        finish(record_history(network.gradient, racer, start, rows, EPOCHS)) for racer in racers
    )
    return np.median([Outcome.of(network, run, rows, EVERY).costs for run in runs], axis=2)


def epochs_needed(costs: Array) -> Array:
    """Until the cost first falls below the goal, or infinity."""
    return np.where((costs < GOAL).any(axis=-1), EVERY * (costs < GOAL).argmax(axis=-1), np.inf)


def race() -> Lab:
    """A slider for one common rate, and a switch that gives each method its best."""
    costs = median_costs()
    needed, names = epochs_needed(costs), (_("plain descent"), _("momentum"), _("RPROP"), _("Adam"))
    lab = Lab(_("Four optimisers race"))
    eta = lab.log_slider(_("η, and RPROP's first step"), RATES[0], RATES[-1], 0.01, steps=2)
    fair = lab.switch(_("each uses its own best η"))
    description = _(
        "The median cost of seven nets over the epochs, for each of the four optimisers."
    )
    first = lab.axes(description, 420, 330, xlim=(0, EPOCHS), xlabel=_("epochs"))
    log_axis(first, "y", 0.00085, 1.5, _("mean cost"))
    first.axhline(GOAL, color=GREY, linewidth=0.8, linestyle=":")
    curves = [
        moving_line(first, label=name, **look) for name, look in zip(names, LOOKS, strict=True)
    ]
    legend_above(first, 2)
    description = _(
        "The epochs that each optimiser needs to reach the goal, against its rate. RPROP is quick "
        "over a wide range, and each of the others only in a narrow one."
    )
    second = lab.axes(
        description, 380, 330, ylim=(0, 1.17 * EPOCHS), ylabel=_("epochs to the goal")
    )
    log_axis(second, "x", RATES[0] / 1.4, RATES[-1] * 1.4, _("learning rate η"))
    second.set_yticks(
        [0, 50, 100, 150, 1.1 * EPOCHS], ["0", "50", "100", "150", _("more\nthan 200")]
    )
    for epochs, name, look, marker in zip(needed, names, LOOKS, "so^D", strict=True):
        second.plot(
            RATES, epochs.clip(0, 1.1 * EPOCHS), marker=marker, markersize=4, label=name, **look
        )
    legend_above(second, 2)
    rings = moving_line(second, linestyle="", marker="o", markersize=11, markerfacecolor="none")

    @lab.draw
    def draw() -> str:
        common = np.abs(np.log(RATES / eta.value)).argmin()
        chosen = needed.argmin(axis=1) if fair.value else np.full(len(names), common)
        results, lines = needed[range(len(names)), chosen], []
        rings.set_data(RATES[chosen], results.clip(0, 1.1 * EPOCHS))
        for method, (rate, epochs) in enumerate(zip(chosen, results, strict=True)):
            curves[method].set_data(
                np.arange(0, EPOCHS + 1, EVERY), costs[method, rate].clip(0.001)
            )
            text = _("below {goal} after {epochs} epochs.")
            if np.isinf(epochs):
                text, epochs = _("not below {goal} within {epochs} epochs."), EPOCHS
            name = f"{names[method]}, η = {scientific(RATES[rate])}:"
            lines.append((name, fill(text, goal=GOAL, epochs=bold(int(epochs)))))
        return table(lines)

    return lab
