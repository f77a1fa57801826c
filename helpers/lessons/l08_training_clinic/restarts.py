"""The lab that shows where 200 random starts of one small net end up on XOR."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from markupsafe import Markup
from matplotlib.patches import StepPatch

from helpers.arrays import Array
from helpers.datasets.shapes import switches
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.networks.experiment import record_history, uniform_starts
from helpers.networks.network import Network, perceptron, with_ones
from helpers.networks.optimizers import Momentum
from helpers.plots.regions import Regions
from helpers.plots.style import GREEN, INK, moving_marks
from helpers.work import finish

STARTS = 200
EPOCHS = 400
GOAL = 0.025  # a net of lower cost has solved XOR
BIN_WIDTH = 0.025
BIN_EDGES = np.arange(23) * BIN_WIDTH - BIN_WIDTH / 2  # the first bin is centred on 0


class _RankedNets(NamedTuple):
    """The final weights and costs of all starts, from the best to the worst."""

    network: Network
    weights: Array
    costs: Array


def restarts() -> Lab:
    """Show the final costs of 200 nets that learn XOR from different random starts.

    The sliders choose the number of hidden neurons, and the net whose boundary is shown.
    """
    data = switches()
    lab = Lab(_("200 starts, 200 results"))
    width = lab.slider(_("hidden neurons"), 1, 5, 2, step=1)
    rank = lab.slider(_("net shown, from best to worst"), 1, STARTS, 180, step=1)
    histogram = _Histogram(lab)
    description = _("The four rows of XOR, with the boundary of the chosen net.")
    plane = Regions(lab.axes(description, 330, 320), data, size=1.1)
    plane.add_legend()

    @lru_cache
    def train(hidden_neurons: int) -> _RankedNets:
        return _train_and_rank(perceptron(2, (hidden_neurons,)), with_ones(data.X), data.t)

    def choose_nearest_net(pointer: Pointer) -> None:
        clicked_cost = pointer.position[0]
        distances = np.abs(train(width.value).costs - clicked_cost)
        rank.value = 1 + int(distances.argmin())

    lab.on_pointer(histogram.axes, choose_nearest_net)

    @lab.draw
    def draw() -> str:
        nets = train(width.value)
        chosen = rank.value - 1
        histogram.update(nets.costs, chosen)
        plane.update(nets.network.scores(nets.weights[chosen], plane.inputs))
        return _describe(nets.costs, chosen)

    return lab


def _train_and_rank(network: Network, inputs: Array, t: Array) -> _RankedNets:
    start = uniform_starts(network, STARTS)
    optimizer = Momentum(eta=0.1, gamma=0.8)
    history = finish(record_history(network.gradient, optimizer, start, (inputs, t), EPOCHS))
    weights = history[-1]
    costs = network.mean_cost(weights, inputs, t)
    order = costs.round(9).argsort(kind="stable")  # rounding errors must not decide between ties
    return _RankedNets(network, weights[order], costs[order])


class _Histogram:
    """The final costs, with a mark above the bar that holds the chosen net."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "A histogram of the final cost of 200 nets. A click on a bar shows one of its nets."
        )
        self.axes = lab.axes(
            description, 460, 320, xlim=(BIN_EDGES[0], BIN_EDGES[-1]), ylim=(0, 1.1 * STARTS)
        )
        self.axes.set(xlabel=_("mean cost at the end"), ylabel=_("number of starts"))
        no_counts = np.zeros(len(BIN_EDGES) - 1)
        self._bars = StepPatch(no_counts, BIN_EDGES, color=GREEN, linewidth=0, animated=True)
        self.axes.add_patch(self._bars)
        self._mark = moving_marks(self.axes, "v", color=INK, markersize=10)

    def update(self, costs: Array, chosen: int) -> None:
        clipped = costs.clip(0, BIN_EDGES[-2])  # higher costs count in the last bin
        counts, _edges = np.histogram(clipped, BIN_EDGES)
        self._bars.set_data(counts)
        chosen_bin = np.digitize(clipped[chosen], BIN_EDGES) - 1
        middle = BIN_EDGES[chosen_bin] + BIN_WIDTH / 2
        above_the_bar = counts[chosen_bin] + 9
        self._mark.set_data([middle], [above_the_bar])


def _describe(costs: Array, chosen: int) -> Markup:
    solved = _("{solved} of {starts} starts solve XOR, with a cost below {goal}.")
    return sentences(
        fill(solved, solved=bold(np.count_nonzero(costs < GOAL)), starts=STARTS, goal=GOAL),
        fill(_("Net {rank} ends at {cost}."), rank=chosen + 1, cost=bold(number(costs[chosen]))),
    )
