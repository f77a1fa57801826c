"""The frame of lesson 8's treatments: the same nine nets, trained without and with a cure."""

import numpy as np
from markupsafe import Markup

from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, table
from helpers.language import _
from helpers.networks.experiment import Outcome
from helpers.networks.network import Network, with_ones
from helpers.plots.regions import Regions
from helpers.plots.style import AMBER, GREEN, legend_above, log_axis, moving_line, with_gaps

NETS = 9


class BeforeAfter:
    """Make it after the lab's own controls. Curves below `lowest` run along the bottom."""

    def __init__(self, lab: Lab, data: Dataset, epochs: int, lowest: float = 0.001) -> None:
        self.rows, self._lowest = (with_ones(data.X), data.t), lowest
        self._shown = lab.slider(_("net in the pictures"), 1, NETS, 1, step=1)
        self._names = _("untreated"), _("treated")
        description = _(
            "The mean cost over the epochs for nine untreated and nine treated nets, with the "
            "median of each group as a thick line."
        )
        axes = lab.axes(description, 350, 310, xlim=(0, epochs), xlabel=_("epochs"))
        log_axis(axes, "y", 0.85 * lowest, 1.9, _("mean cost"))
        if lowest >= 0.1:
            axes.set_yticks(ticks := [0.1, 0.2, 0.5, 1], map(str, ticks))
        looks = (AMBER, (0, (3, 1))), (GREEN, "-")
        self._each = [moving_line(axes, color=c, linewidth=0.5, alpha=0.55) for c, _dashes in looks]
        self._medians = [
            moving_line(axes, color=colour, linestyle=dashes, linewidth=2.4, label=name, zorder=3)
            for (colour, dashes), name in zip(looks, self._names, strict=True)
        ]
        legend_above(axes, 2)
        description = _("The points, and the boundary that the chosen net reaches when {how}.")
        self.planes = [
            Regions(lab.axes(description.format(how=name), 280, 310, title=name), data, cells=48)
            for name in self._names
        ]
        lab.keep_last_two_together()

    @property
    def shown(self) -> int:
        return int(self._shown.value) - 1

    def update(self, network: Network, untreated: Outcome, treated: Outcome) -> Markup:
        lines = []
        for i, (epochs, costs, weights) in enumerate((untreated, treated)):
            visible = costs.clip(self._lowest)
            self._each[i].set_data(*with_gaps(epochs, visible))
            self._medians[i].set_data(epochs, np.median(visible, axis=0))
            self.planes[i].update(network.scores(weights[self.shown], self.planes[i].inputs))
            text = _("the median cost ends at {median}, and that of net {net} at {cost}.")
            ends = {
                "median": bold(number(float(np.median(costs[:, -1])))),
                "cost": number(costs[self.shown, -1]),
            }
            lines.append((f"{self._names[i]}:", fill(text, net=self.shown + 1, **ends)))
        return table(lines)
