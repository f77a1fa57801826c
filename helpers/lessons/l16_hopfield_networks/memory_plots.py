"""The pictures of the lab `memory`: the state, the energy and the weights of a Hopfield net."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.recurrent import SIDE
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.plots.field import Field
from helpers.plots.pixels import SIGN_COLOURS, Mosaic
from helpers.plots.style import (
    AMBER,
    GREEN,
    GREY,
    legend_above,
    moving_line,
    moving_marks,
    with_gaps,
)

NEURONS = SIDE**2
ENERGY_GRID = 3000  # the energy axis grows in steps of this size


class StatePlot:
    """A picture in the `lab` with a pixel for each neuron, and a frame on those that flipped."""

    def __init__(self, lab: Lab) -> None:
        description = _("The state: a pixel for each of 100 neurons. The pointer draws on it.")
        self.axes = lab.axes(description, 270, 290, title=_("the state"))
        self._mosaic = Mosaic(self.axes, SIDE)
        self._frames = moving_marks(self.axes, "s", markersize=15)
        self._frames.set(markerfacecolor="none", markeredgecolor=AMBER, markeredgewidth=2)

    def update(self, state: Array, previous: Array) -> None:
        """Show the `state`, and frame the pixels in which it differs from the `previous` one."""
        self._mosaic.update({0: state})
        flipped = np.flatnonzero(state != previous)
        rows, columns = np.divmod(flipped, SIDE)
        self._frames.set_data(columns + 0.5, rows + 0.5)

    def neuron_at(self, position: Array) -> int:
        """Return the index of the neuron whose pixel lies at this `position` of the axes."""
        _picture, pixel = self._mosaic.locate(position)
        return pixel


class EnergyPlot:
    """A picture in the `lab` of the energy during a recall, and of the stored patterns' energy."""

    def __init__(self, lab: Lab) -> None:
        description = _("The energy after each step of the recall so far.")
        axes = lab.axes(description, 285, 290, xlabel=_("steps"), ylabel=_("energy E"))
        axes.locator_params(nbins=4, integer=True)
        self._axes = axes
        self._levels = moving_line(axes, color=GREY, linewidth=0.8, label=_("stored pictures"))
        self._curve = moving_line(axes)
        self._dot = moving_marks(axes, color=GREEN)
        legend_above(axes, 1)

    def update(self, energies: Array, stored_energies: Array, step: int, axis_end: int) -> None:
        """Draw the energy up to the present step.

        Parameters
        ----------
        energies : array
            The energy of each state of the whole recall.
        stored_energies : array
            The energy of each stored pattern, which gets a horizontal line.
        step : int
            The step that the recall has reached.
        axis_end : int
            The last step on the axis.
        """
        self._fit_limits(np.concatenate([energies, stored_energies]), axis_end)
        beyond_both_edges = np.array([-9.0, 999.0])
        self._levels.set_data(*with_gaps(beyond_both_edges, stored_energies[:, np.newaxis]))
        self._curve.set_data(np.arange(step + 1), energies[: step + 1])
        self._dot.set_data([step], [energies[step]])

    def _fit_limits(self, energies: Array, axis_end: int) -> None:
        # The limits move in large steps, and only if they must, because new ticks are slow to draw.
        lowest = min(energies.min(), -1)  # the axis keeps its size when all energies are 0
        highest = energies.max() - 400  # so much fits into the margin above the last tick
        bottom = ENERGY_GRID * np.floor(lowest / ENERGY_GRID)
        top = max(ENERGY_GRID * np.ceil(highest / ENERGY_GRID), 0)
        xlim = (-0.04 * axis_end, 1.04 * axis_end)
        ylim = (bottom - 200, top + 500)
        if self._axes.get_xlim() != xlim or self._axes.get_ylim() != ylim:
            self._axes.set(xlim=xlim, ylim=ylim)


class WeightPlot:
    """A picture in the `lab` of the weight between every two neurons, as a table of colours."""

    def __init__(self, lab: Lab) -> None:
        description = _("The weight between every two neurons, as a table of colours.")
        axes = lab.axes(
            description, 230, 290, xlim=(0, NEURONS), ylim=(NEURONS, 0), aspect=1, yticks=[]
        )
        axes.set(
            title=_("the weights"), xlabel=_("neuron j"), ylabel=_("neuron i"), xticks=[0, NEURONS]
        )
        self._field = Field(axes, SIGN_COLOURS, NEURONS, smooth=False)
        self._field.add_key("w", {0: "−", 0.5: "0", 1: "+"})

    def update(self, w: Array) -> None:
        """Show the weights `w`, with the strongest colour for the largest of them."""
        largest = np.abs(w).max() or 1
        bottom_row_first = w[::-1]
        self._field.update_shares(0.5 + 0.5 * bottom_row_first / largest)
