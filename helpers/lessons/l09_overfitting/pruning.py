"""The lab that prunes trained nets by size and by saliency, and shows what is left of them."""

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.labs.backlog import Backlog
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.language import N_, _
from helpers.lessons.l09_overfitting.pruning_experiment import (
    JUST_CUT,
    PERCENT_STEP,
    PERCENTS,
    RETRAINED,
    train_and_prune,
)
from helpers.networks.network import Network
from helpers.plots.links import Links
from helpers.plots.style import AMBER, GREY, INK, legend_above, moving_line, moving_marks

# The name of the data, and the sizes of the hidden layers.
CASES = {
    N_("moons, 2-12-1"): ("moons", (12,)),
    N_("moons, 2-8-8-1"): ("moons", (8, 8)),
    N_("biopsies, 30-4-1"): ("wdbc", (4,)),
}


def pruning() -> Lab:
    """Show how accurate nine nets stay when more and more of their links are cut.

    Each round cuts a further tenth of the links, by size or by saliency, and then retrains.
    """
    lab = Lab(_("How much of a net can go?"))
    backlog = Backlog(lab, train_and_prune)
    case = lab.choice(_("data and net"), {_(label): task for label, task in CASES.items()})
    percent = lab.slider(_("links cut, in %"), 0, 90, 80, step=PERCENT_STEP)
    retrained = lab.switch(_("after retraining"), True)
    criteria = (_("by size"), _("by saliency"))
    accuracy_plot = _AccuracyPlot(lab, criteria)
    diagrams = [_NetDiagram(lab, name) for name in criteria]
    lab.keep_last_two_together()

    @lab.draw
    def draw() -> str:
        result = backlog.ready([case.value]).get(case.value)
        if result is None:
            accuracy_plot.clear()
            return sentences(backlog.note)
        round_number = percent.value // PERCENT_STEP
        stage = RETRAINED if retrained.value else JUST_CUT
        accuracies = result.accuracies[:, :, stage]  # [criterion, round, net]
        accuracy_plot.update(accuracies, percent.value)
        lines = []
        for criterion, name in enumerate(criteria):
            nets = result.weights[criterion, round_number, stage]
            diagrams[criterion].update(result.network, nets[0])
            lines.append((f"{name}:", _describe_accuracies(accuracies[criterion, round_number])))
        return _describe_links(result.network, percent.value) + table(lines)

    return lab


class _AccuracyPlot:
    """The mean accuracy against the share of links that is cut, for each criterion."""

    def __init__(self, lab: Lab, criteria: tuple[str, str]) -> None:
        description = _(
            "The mean validation accuracy of nine nets against the share of their links that is "
            "cut, for pruning by size and by saliency."
        )
        axes = lab.axes(description, 370, 320, xlim=(-3, 93), ylim=(45, 101))
        axes.set(xlabel=_("links cut (%)"), ylabel=_("validation rows right (%)"))
        by_size, by_saliency = criteria
        dashed = (0, (3, 1))
        self._curves = [
            moving_line(
                axes, color=AMBER, marker="s", markersize=4, linestyle=dashed, label=by_size
            ),
            moving_line(axes, color=INK, marker="o", markersize=4, label=by_saliency),
        ]
        self._cursor = moving_line(axes, color=GREY, linewidth=1, zorder=1)
        legend_above(axes, 2)

    def update(self, accuracies: Array, percent: int) -> None:
        for curve, means in zip(self._curves, accuracies.mean(axis=-1), strict=True):
            curve.set_data(PERCENTS, 100 * means)
        self._cursor.set_data([percent, percent], [0, 200])

    def clear(self) -> None:
        for curve in self._curves:
            curve.set_data([], [])


class _NetDiagram:
    """The neurons of one net, and the links that are left between them."""

    def __init__(self, lab: Lab, criterion: str) -> None:
        description = _("The links that are left in the first net after pruning {how}.")
        axes = lab.axes(
            description.format(how=criterion), 250, 320, xlim=(-0.06, 1.06), ylim=(0, 1)
        )
        axes.set_title(_("net 1, pruned {how}").format(how=criterion))
        axes.set_axis_off()
        self._links = Links(axes, most=1000, faintest=1e-300)  # every link that is not cut
        signs = ("w > 0", "w < 0")
        axes.legend(
            self._links.samples(), signs, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2
        )
        self._neurons = moving_marks(axes, markersize=6)

    def update(self, network: Network, weights: Array) -> None:
        layer_sizes = [network.features, *(layer.size for layer in network.layers)]
        layer_xs = np.linspace(0, 1, len(layer_sizes))
        positions = []
        for x, neurons in zip(layer_xs, layer_sizes, strict=True):
            ys = 1 - (np.arange(neurons) + 0.5) / neurons
            positions.append(np.column_stack([np.full(neurons, x), ys]))
        self._links.update(positions, network.tables(weights))
        self._neurons.set_data(*np.concatenate(positions).T)


def _describe_accuracies(accuracies: Array) -> Markup:
    return fill(
        _("{right} % right on average. The nine nets: {each}."),
        right=bold(number(100 * accuracies.mean(), 0)),
        each=", ".join(number(100 * accuracy, 0) for accuracy in accuracies),
    )


def _describe_links(network: Network, percent_cut: int) -> Markup:
    total = network.links().sum()
    left = total - round(percent_cut / 100 * total)
    return sentences(fill(_("{left} of {total} links are left."), left=left, total=total))
