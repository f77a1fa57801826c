"""The pictures that four labs share: nine nets, trained without and with a remedy."""

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes

from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, table
from helpers.language import _
from helpers.networks.experiment import Outcome
from helpers.networks.network import Network, with_ones
from helpers.plots.regions import Regions
from helpers.plots.style import AMBER, GREEN, legend_above, log_axis, moving_line, with_gaps

NETS = 9
ROWS = 100  # of training data, in each of the four labs


class BeforeAfter:
    """Compares untreated nets with treated ones, by their learning curves and their boundaries.

    Parameters
    ----------
    lab : Lab
        Gets three pictures, and a slider that chooses the net whose boundaries are shown. Add the
        lab's own controls first.
    data : Dataset
        The training data.
    epochs : int
        The length of the training.
    lowest : float
        The lowest cost on the axis. Curves below it run along the bottom.

    Attributes
    ----------
    rows : (array, array)
        The inputs and the targets of the data.
    planes : list of Regions
        The pictures of the untreated and of the treated net's boundary.
    """

    def __init__(self, lab: Lab, data: Dataset, epochs: int, lowest: float = 0.001) -> None:
        self.rows = (with_ones(data.X), data.t)
        self._net_slider = lab.slider(_("net in the pictures"), 1, NETS, 1, step=1)
        self._names = (_("untreated"), _("treated"))
        self._curves = _LearningCurves(lab, self._names, epochs, lowest)
        description = _("The points, and the boundary that the chosen net reaches when {how}.")
        self.planes = []
        for name in self._names:
            axes = lab.axes(description.format(how=name), 280, 310, title=name)
            self.planes.append(Regions(axes, data, cells=48))
        lab.keep_last_two_together()

    @property
    def shown(self) -> int:
        """The index of the net whose boundaries are shown."""
        return int(self._net_slider.value) - 1

    def update(self, network: Network, untreated: Outcome, treated: Outcome) -> Markup:
        """Redraw the pictures, and return a table of the final costs.

        Parameters
        ----------
        network : Network
            Turns the final weights into a boundary.
        untreated, treated : Outcome
            The results of training all nets without and with the remedy.
        """
        outcomes = (untreated, treated)
        self._curves.update(outcomes)
        lines = []
        for name, plane, outcome in zip(self._names, self.planes, outcomes, strict=True):
            plane.update(network.scores(outcome.weights[self.shown], plane.inputs))
            lines.append((f"{name}:", self._describe(outcome)))
        return table(lines)

    def _describe(self, outcome: Outcome) -> Markup:
        final_costs = outcome.costs[:, -1]
        return fill(
            _("the median cost ends at {median}, and that of net {net} at {cost}."),
            median=bold(number(float(np.median(final_costs)))),
            net=self.shown + 1,
            cost=number(final_costs[self.shown]),
        )


class _LearningCurves:
    """A thin curve for each net, and a thick one for the median of each group."""

    def __init__(self, lab: Lab, names: tuple[str, str], epochs: int, lowest: float) -> None:
        self._lowest = lowest
        axes = self._add_axes(lab, epochs)
        colours = (AMBER, GREEN)
        linestyles = ((0, (3, 1)), "-")
        self._single_nets = [
            moving_line(axes, color=colour, linewidth=0.5, alpha=0.55) for colour in colours
        ]
        self._medians = [
            moving_line(axes, color=colour, linestyle=style, linewidth=2.4, label=name, zorder=3)
            for colour, style, name in zip(colours, linestyles, names, strict=True)
        ]
        legend_above(axes, 2)

    def update(self, outcomes: tuple[Outcome, Outcome]) -> None:
        for group, outcome in enumerate(outcomes):
            costs = outcome.costs.clip(self._lowest)
            self._single_nets[group].set_data(*with_gaps(outcome.epochs, costs))
            self._medians[group].set_data(outcome.epochs, np.median(costs, axis=0))

    def _add_axes(self, lab: Lab, epochs: int) -> Axes:
        description = _(
            "The mean cost over the epochs for nine untreated and nine treated nets, with the "
            "median of each group as a thick line."
        )
        axes = lab.axes(description, 350, 310, xlim=(0, epochs), xlabel=_("epochs"))
        log_axis(axes, "y", 0.85 * self._lowest, 1.9, _("mean cost"))
        if self._lowest >= 0.1:  # the powers of ten alone would be too few ticks
            ticks = [0.1, 0.2, 0.5, 1]
            axes.set_yticks(ticks, [str(tick) for tick in ticks])
        return axes
