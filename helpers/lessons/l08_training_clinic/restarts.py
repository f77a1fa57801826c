"""Lesson 8: where 200 random starts of one small net end up on XOR."""

from functools import lru_cache

import numpy as np
from matplotlib.patches import StepPatch

from helpers.arrays import Array
from helpers.datasets.shapes import switches
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks.experiment import record_history, uniform_starts
from helpers.networks.network import perceptron, with_ones
from helpers.networks.optimizers import Momentum
from helpers.plots.regions import Regions
from helpers.plots.style import GREEN, INK, moving_marks
from helpers.work import finish

STARTS, EPOCHS, SOLVED = 200, 400, 0.025
EDGES = np.arange(23) * SOLVED - SOLVED / 2


def restarts() -> Lab:
    """Sliders for the hidden neurons, and for the start whose boundary is shown."""
    data = switches()
    rows = with_ones(data.X), data.t
    lab = Lab(_("200 starts, 200 results"))
    width = lab.slider(_("hidden neurons"), 1, 5, 2, step=1)
    rank = lab.slider(_("net shown, from best to worst"), 1, STARTS, 180, step=1)
    description = _(
        "A histogram of the final cost of 200 nets. A click on a bar shows one of its nets."
    )
    axes = lab.axes(description, 460, 320, xlim=EDGES[[0, -1]], ylim=(0, 1.1 * STARTS))
    axes.set(xlabel=_("mean cost at the end"), ylabel=_("number of starts"))
    bars = StepPatch(np.zeros(len(EDGES) - 1), EDGES, color=GREEN, linewidth=0, animated=True)
    axes.add_patch(bars)
    mark = moving_marks(axes, "v", color=INK, markersize=10)
    description = _("The four rows of XOR, with the boundary of the chosen net.")
    plane = Regions(lab.axes(description, 330, 320), data, size=1.1)
    plane.add_legend()

    @lru_cache
    def train(width: int) -> tuple[Array, Array]:
        network = perceptron(2, (width,))
        start = uniform_starts(network, STARTS)
        weights = finish(record_history(network.gradient, Momentum(0.1, 0.8), start, rows, EPOCHS))[
            -1
        ]
        costs = network.mean_cost(weights, *rows)
        order = costs.round(9).argsort(kind="stable")
        return weights[order], costs[order]

    def choose(cost: float) -> None:
        rank.value = 1 + int(np.abs(train(width.value)[1] - cost).argmin())

    lab.on_pointer(axes, lambda pointer: choose(pointer.position[0]))

    @lab.draw
    def draw() -> str:
        weights, costs = train(width.value)
        shown = costs.clip(0, EDGES[-2])
        counts, chosen = np.histogram(shown, EDGES)[0], rank.value - 1
        bars.set_data(counts)
        place = np.digitize(shown[chosen], EDGES) - 1
        mark.set_data([EDGES[place] + SOLVED / 2], [counts[place] + 9])
        plane.update(perceptron(2, (width.value,)).scores(weights[chosen], plane.inputs))
        solved = _("{solved} of {starts} starts solve XOR, with a cost below {goal}.")
        return sentences(
            fill(solved, solved=bold(np.sum(costs < SOLVED)), starts=STARTS, goal=SOLVED),
            fill(
                _("Net {rank} ends at {cost}."), rank=rank.value, cost=bold(number(costs[chosen]))
            ),
        )

    return lab
