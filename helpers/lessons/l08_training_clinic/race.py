"""The lab in which four optimisers train the same nets, at nine learning rates each."""

from typing import Any, NamedTuple

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, scientific, table
from helpers.language import N_, _
from helpers.networks import optimizers
from helpers.networks.experiment import Outcome, record_history, uniform_starts
from helpers.networks.network import perceptron, with_ones
from helpers.plots.style import GREY, INK, REFERENCE_LOOKS, legend_above, log_axis, moving_line
from helpers.work import finish

RATES = np.logspace(-3, 1, 9)
NETS = 7
EPOCHS = 200
MEASURE_EVERY = 2  # epochs
GOAL = 0.05
LOWEST_COST = 0.001  # lower costs run along the bottom of their picture
NEVER = 1.1 * EPOCHS  # the height at which a run is drawn that does not reach the goal


class Method(NamedTuple):
    """An optimiser: its label, its name and momentum for `optimizers.named`, and its marker."""

    label: str
    name: str
    gamma: float
    marker: str


METHODS = (
    Method(N_("plain descent"), name="gd", gamma=0.0, marker="s"),
    Method(N_("momentum"), name="gd", gamma=0.9, marker="o"),
    Method(N_("RPROP"), name="rprop", gamma=0.0, marker="^"),
    Method(N_("Adam"), name="adam", gamma=0.0, marker="D"),
)
LINE_LOOKS: tuple[dict[str, Any], ...] = (  # one for each method
    *REFERENCE_LOOKS,
    {"color": INK, "linestyle": (0, (5, 1.2, 1, 1.2))},
)


def race() -> Lab:
    """Show how quickly plain descent, momentum, RPROP and Adam train the same seven nets.

    Either all four use the learning rate of the slider, or each uses the one that suits it best.
    """
    costs = median_costs()
    needed = epochs_needed(costs)
    lab = Lab(_("Four optimisers race"))
    eta = lab.log_slider(_("η, and RPROP's first step"), RATES[0], RATES[-1], 0.01, steps=2)
    use_best_rates = lab.switch(_("each uses its own best η"))
    learning_curves = _LearningCurves(lab)
    rate_plot = _RatePlot(lab, needed)

    @lab.draw
    def draw() -> str:
        if use_best_rates.value:
            rate_indices = needed.argmin(axis=1)
        else:
            nearest = np.abs(np.log(RATES / eta.value)).argmin()
            rate_indices = np.full(len(METHODS), nearest)
        method_indices = np.arange(len(METHODS))
        rates = RATES[rate_indices]
        epochs = needed[method_indices, rate_indices]
        learning_curves.update(costs[method_indices, rate_indices])
        rate_plot.highlight(rates, epochs)
        return _describe(rates, epochs)

    return lab


def median_costs(seed: int = 0) -> Array:
    """Return the median cost of the nets, as an array [method, rate, measurement].

    The `seed` fixes the starting weights, which are the same for every method and rate.
    """
    data = shapes.draw("rings", rows=100)
    rows = (with_ones(data.X), data.t)
    network = perceptron(2, (6,))
    # All rates and nets train in one pass, as weights[rate, net, parameter].
    start = np.tile(uniform_starts(network, NETS, seed), (len(RATES), 1, 1))
    rates = RATES.reshape(-1, 1, 1)
    medians = []
    for method in METHODS:
        optimizer = optimizers.named(method.name, rates, method.gamma)
        history = finish(record_history(network.gradient, optimizer, start, rows, EPOCHS))
        costs = Outcome.of(network, history, rows, MEASURE_EVERY).costs  # [rate, net, measurement]
        medians.append(np.median(costs, axis=1))
    return np.array(medians)


def epochs_needed(costs: Array) -> Array:
    """Return the epoch at which each curve first falls below the goal, or infinity.

    The last axis of `costs` runs over the measurements, as in the result of `median_costs`.
    """
    is_below = costs < GOAL
    first_epoch = MEASURE_EVERY * is_below.argmax(axis=-1)
    return np.where(is_below.any(axis=-1), first_epoch, np.inf)


class _LearningCurves:
    """The median cost over the epochs, for each method."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The median cost of seven nets over the epochs, for each of the four optimisers."
        )
        axes = lab.axes(description, 420, 330, xlim=(0, EPOCHS), xlabel=_("epochs"))
        log_axis(axes, "y", 0.00085, 1.5, _("mean cost"))
        axes.axhline(GOAL, color=GREY, linewidth=0.8, linestyle=":")
        self._curves = [
            moving_line(axes, label=_(method.label), **look)
            for method, look in zip(METHODS, LINE_LOOKS, strict=True)
        ]
        legend_above(axes, 2)

    def update(self, costs: Array) -> None:
        epochs = np.arange(0, EPOCHS + 1, MEASURE_EVERY)
        for curve, method_costs in zip(self._curves, costs, strict=True):
            curve.set_data(epochs, method_costs.clip(LOWEST_COST))


class _RatePlot:
    """The epochs that each method needs against its rate, with a ring on the rate in use."""

    def __init__(self, lab: Lab, needed: Array) -> None:
        description = _(
            "The epochs that each optimiser needs to reach the goal, against its rate. RPROP is "
            "quick over a wide range, and each of the others only in a narrow one."
        )
        axes = lab.axes(
            description, 380, 330, ylim=(0, 1.17 * EPOCHS), ylabel=_("epochs to the goal")
        )
        log_axis(axes, "x", RATES[0] / 1.4, RATES[-1] * 1.4, _("learning rate η"))
        axes.set_yticks([0, 50, 100, 150, NEVER], ["0", "50", "100", "150", _("more\nthan 200")])
        for method, look, epochs in zip(METHODS, LINE_LOOKS, needed, strict=True):
            heights = epochs.clip(0, NEVER)
            label = _(method.label)
            axes.plot(RATES, heights, marker=method.marker, markersize=4, label=label, **look)
        legend_above(axes, 2)
        self._rings = moving_line(
            axes, linestyle="", marker="o", markersize=11, markerfacecolor="none"
        )

    def highlight(self, rates: Array, epochs: Array) -> None:
        self._rings.set_data(rates, epochs.clip(0, NEVER))


def _describe(rates: Array, needed: Array) -> Markup:
    """Return a table of each method's rate, and the epochs that it has needed."""
    lines = []
    for method, rate, epochs in zip(METHODS, rates, needed, strict=True):
        if np.isinf(epochs):
            text = _("not below {goal} within {epochs} epochs.")
            result = fill(text, goal=GOAL, epochs=bold(EPOCHS))
        else:
            text = _("below {goal} after {epochs} epochs.")
            result = fill(text, goal=GOAL, epochs=bold(int(epochs)))
        label = _(method.label)
        lines.append((f"{label}, η = {scientific(rate)}:", result))
    return table(lines)
