"""Lesson 9: prune trained nets by size and by saliency, and see what is left of them."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.catalogue import biopsies
from helpers.datasets.scaling import Scaling
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.language import _
from helpers.networks.costs import CROSS_ENTROPY
from helpers.networks.decay import with_decay
from helpers.networks.experiment import Rows, record_history
from helpers.networks.network import Network, perceptron, with_ones
from helpers.networks.optimizers import Adam
from helpers.networks.pruning import only_for, prune, saliency, size
from helpers.plots.links import Links
from helpers.plots.style import AMBER, GREY, INK, legend_above, moving_line, moving_marks
from helpers.work import Work

NETS, PERCENTS = 9, np.arange(0, 100, 10)
CASES = ("moons", (12,)), ("moons", (8, 8)), ("wdbc", (4,))


class Surgery(NamedTuple):
    network: Network
    weights: Array  # [method, share, (cut, retrained), net]
    accuracies: Array  # the same, on the validation rows


def _rows(name: str) -> list[Rows]:
    """Training and validation rows. The biopsies' test rows stay untouched."""
    if name == "moons":
        parts = [
            shapes.draw(name, rows=n, noise=0.3, seed=seed) for seed, n in enumerate((200, 1000))
        ]
        return [(with_ones(part.X), part.t) for part in parts]
    parts = list(biopsies().split()[0].split())
    scaling = Scaling.learn(parts[0].X)
    return [(with_ones(scaling.apply(part.X)), part.t) for part in parts]


def operate(name: str, hidden: tuple[int, ...], seed: int = 0) -> Work[Surgery]:
    rows, (inputs, t) = _rows(name)
    network = perceptron(inputs.shape[1] - 1, hidden, cost=CROSS_ENTROPY)
    gradient = with_decay(network, 0.001)
    start = network.random_weights(np.random.default_rng(seed), NETS)
    whole = (yield from record_history(gradient, Adam(0.02), start, rows, 300))[-1]

    methods = []
    for importance in (size, saliency):
        nets = whole
        kept = np.ones(whole.shape, dtype=bool)
        rounds = [(whole, whole)]
        for percent in PERCENTS[1:]:
            kept = prune(network, importance(network, nets, *rows), kept, percent / 100)
            cut = kept * nets
            history = yield from record_history(only_for(kept, gradient), Adam(0.02), cut, rows, 40)
            nets = history[-1]
            rounds.append((cut, nets))
        methods.append(rounds)
    weights = np.array(methods)
    right = [
        (network.scores(nets, inputs) > 0) == (t > 0) for nets in weights.reshape(-1, *whole.shape)
    ]
    return Surgery(network, weights, np.mean(right, axis=-1).reshape(weights.shape[:-1]))


def pruning() -> Lab:
    """Each round cuts a further tenth of the links, and then retrains."""
    lab = Lab(_("How much of a net can go?"))
    backlog = Backlog(lab, operate)
    labels = _("moons, 2-12-1"), _("moons, 2-8-8-1"), _("biopsies, 30-4-1")
    case = lab.choice(_("data and net"), dict(zip(labels, CASES, strict=True)))
    percent = lab.slider(_("links cut, in %"), 0, 90, 80, step=10)
    retrained = lab.switch(_("after retraining"), True)
    description = _(
        "The mean validation accuracy of nine nets against the share of their links that is cut, "
        "for pruning by size and by saliency."
    )
    axes = lab.axes(description, 370, 320, xlim=(-3, 93), ylim=(45, 101))
    axes.set(xlabel=_("links cut (%)"), ylabel=_("validation rows right (%)"))
    names, looks = (_("by size"), _("by saliency")), ((AMBER, "s", (0, (3, 1))), (INK, "o", "-"))
    curves = [
        moving_line(axes, color=colour, marker=marker, markersize=4, linestyle=dashes, label=name)
        for name, (colour, marker, dashes) in zip(names, looks, strict=True)
    ]
    cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
    legend_above(axes, 2)
    diagrams = []
    for name in names:
        description = _("The links that are left in the first net after pruning {how}.")
        board = lab.axes(description.format(how=name), 250, 320, xlim=(-0.06, 1.06), ylim=(0, 1))
        board.set_title(_("net 1, pruned {how}").format(how=name))
        board.set_axis_off()
        links = Links(board, most=1000, faintest=1e-300)
        signs = "w > 0", "w < 0"
        board.legend(links.samples(), signs, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2)
        diagrams.append((links, moving_marks(board, markersize=6)))
    lab.keep_last_two_together()

    @lab.draw
    def draw() -> str:
        if (surgery := backlog.ready([case.value]).get(case.value)) is None:
            for curve in curves:
                curve.set_data([], [])
            return sentences(backlog.note)
        network, weights, accuracies = surgery
        share, stage, lines = percent.value // 10, int(retrained.value), []
        cursor.set_data([percent.value] * 2, [0, 200])
        for method, (links, neurons) in enumerate(diagrams):
            means = 100 * accuracies[method, :, stage].mean(axis=-1)
            curves[method].set_data(PERCENTS, means)
            tables = network.tables(weights[method, share, stage, 0])
            counts = [tables[0].shape[1] - 1, *map(len, tables)]
            places = [
                np.column_stack([np.full(n, x), 1 - (np.arange(n) + 0.5) / n])
                for x, n in zip(np.linspace(0, 1, len(counts)), counts, strict=True)
            ]
            links.update(places, tables)
            neurons.set_data(*np.concatenate(places).T)
            text = _("{right} % right on average. The nine nets: {each}.")
            each = ", ".join(number(100 * own, 0) for own in accuracies[method, share, stage])
            right = bold(number(means[share], 0))
            lines.append((f"{names[method]}:", fill(text, right=right, each=each)))
        total = network.links().sum()
        left = fill(
            _("{left} of {total} links are left."),
            left=total - round(percent.value / 100 * total),
            total=total,
        )
        return sentences(left) + table(lines)

    return lab
