"""Lesson 4: row-by-row, mini-batch and batch descent side by side."""

from functools import lru_cache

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
from helpers.networks.training import Update, path, train
from helpers.plots.cost_map import CostMap
from helpers.plots.style import AMBER, GREEN, PURPLE, legend_above, moving_line, moving_marks

EPOCHS = 30
MAP_BIAS = -0.25  # close to the bias of the least cost
LEVELS = [0.28, 0.29, 0.31, 0.35, 0.5, 0.7, 0.9]
LOOKS = ((AMBER, 0.7, "v"), (GREEN, 1.3, "s"), (PURPLE, 2.4, "D"))


def batches(batch_update: Function | None = None) -> Lab:
    """The learner's `batch_update(w, b, X, t, eta)` may take the steps."""
    data, driver = animals(exceptions=True), LearnerFunction("batch_update", batch_update)
    inputs, rows = neuron.with_ones(data.X), len(data.t)
    lab = Lab(_("How many rows to a step?"))
    eta = lab.log_slider(_("learning rate η"), 0.01, 1, 0.05)
    size = lab.slider(_("rows in a mini-batch"), 2, 14, 7, step=1)
    by_step = lab.switch(_("count steps, not epochs"))

    description = _(
        "Three paths on a map of the mean cost: row by row it is jagged and long, with "
        "mini-batches calmer, and with the whole batch smooth and short."
    )
    left = lab.axes(description, 380, 350, xlim=(-0.5, 2.5), ylim=(-2.4, 0.6))
    left.set_title(_("map: the slice at b = {b}").format(b=number(MAP_BIAS)))
    cost_map = CostMap(left, LEVELS, key="C/N")
    cost_map.update(MAP_BIAS, data.X, data.t, mean=True)
    description = _("The mean cost after every step, for the same three kinds of descent.")
    right = lab.axes(description, 420, 350, xlim=(0, EPOCHS), xlabel=_("epochs"))
    right.set(yscale="log", ylim=(0.27, 1.05), ylabel=_("mean cost"))
    right.set_yticks(ticks := [0.3, 0.4, 0.5, 0.7, 1], map(str, ticks))
    right.set_yticks([], minor=True)
    names = _("row by row"), _("mini-batch"), _("batch")
    paths = [moving_line(left, color=colour, linewidth=width) for colour, width, _marker in LOOKS]
    ends = [moving_marks(left, marker, color=colour) for colour, _width, marker in LOOKS]
    curves = [
        moving_line(right, color=colour, linewidth=width, label=name)
        for (colour, width, _marker), name in zip(LOOKS, names, strict=True)
    ]
    legend_above(right, 3)
    right.xaxis.set_animated(True)  # its label changes
    lab.on_change(by_step, lambda: right.set_xlabel(_("steps") if by_step.value else _("epochs")))

    def own_update(eta: float) -> Update:
        return lambda weights, batch, t: np.append(
            *driver(w=weights[:2], b=weights[2], X=batch[:, :2], t=t, eta=eta)
        )

    @lru_cache(maxsize=4)
    def run(eta: float, batch_size: int) -> Array:
        update, start = (own_update if driver.is_own else plain_descent)(eta), np.zeros(3)
        rng = np.random.default_rng(0)
        states = train(update, start, inputs, data.t, epochs=EPOCHS, batch_size=batch_size, rng=rng)
        return path(start, states)

    @lab.draw
    def draw() -> str:
        lines = []
        for i, batch_size in enumerate((1, size.value, rows)):
            history = run(eta.value, batch_size)
            if by_step.value:
                history = history[: EPOCHS + 1]
            costs = neuron.mean_cost(history, inputs, data.t)
            paths[i].set_data(history[:, 0], history[:, 1])
            ends[i].set_data(history[-1:, 0], history[-1:, 1])
            curves[i].set_data(np.linspace(0, EPOCHS, len(costs)), costs)
            text = _("{steps} steps, of which {rises} raised the cost. It ends at {cost}.")
            if not cost_map.shows(history[-1]):
                text += " " + _("Its weights have left the map.")
            counts = {"steps": len(costs) - 1, "rises": np.sum(np.diff(costs) > 0)}
            lines.append((f"{names[i]}:", fill(text, **counts, cost=bold(number(costs[-1], 3)))))
        return table(lines) + sentences(driver.note)

    return lab
