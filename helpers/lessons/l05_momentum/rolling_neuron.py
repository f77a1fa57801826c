"""The lab `rolling_neuron`, in which plain descent races momentum on the cost of a neuron."""

import numpy as np
from matplotlib.axes import Axes

from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, table
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l05_momentum.race_plot import RacePlot, Trajectory
from helpers.networks import neuron
from helpers.networks.optimizers import Momentum
from helpers.networks.training import descend, on_all_rows
from helpers.plots.contours import ContourMap

START = (0.0, 0.0)  # w and b
STEPS = 200
COST_LEVELS = (0.14, 0.15, 0.2, 0.3, 0.5, 0.9, 1.2)
COST_TICKS = (0.15, 0.2, 0.3, 0.5, 1)


def rolling_neuron() -> Lab:
    """Race plain descent against momentum on the cost of a neuron that sees only the tooth size.

    With one feature, the only parameters are w and b, so the map shows the whole cost landscape.
    The second picture shows the mean cost after each step.
    """
    return _RollingNeuronLab().lab


class _RollingNeuronLab:
    def __init__(self) -> None:
        data = animals()
        tooth_sizes = data.X[:, :1]
        self._inputs = neuron.with_ones(tooth_sizes)
        self._t = data.t
        self._start = np.array(START)

        self.lab = Lab(_("The race on a neuron's cost"))
        self._eta = self.lab.log_slider(_("learning rate η"), 0.01, 3, 0.1)
        self._gamma = self.lab.slider(_("momentum γ"), 0, 0.99, 0.9, step=0.01)
        self._timeline = Timeline(self.lab, _("steps shown"), last=STEPS, value=STEPS)
        map_axes = self._add_cost_map()
        curve_axes = self._add_cost_curves()
        self._race = RacePlot(map_axes, curve_axes)
        self.lab.on_reset = self._reset_start
        self.lab.draw(self._draw)

    def _add_cost_map(self) -> Axes:
        description = _(
            "A map of the mean cost over the weight and the bias: a slanting ravine between two "
            "plateaus, with the paths of plain descent and of momentum. A click moves their start."
        )
        axes = self.lab.axes(description, 420, 350, xlim=(-1.5, 3.5), ylim=(-6, 2))
        axes.set(xlabel=_("weight w of the tooth size"), ylabel=_("bias b"))
        self._cost_map = ContourMap(axes, COST_LEVELS, "C/N")
        w, b = np.meshgrid(*self._cost_map.grid())
        self._cost_map.set_heights(neuron.mean_cost(np.dstack([w, b]), self._inputs, self._t))
        self.lab.on_pointer(axes, self._move_start)
        return axes

    def _add_cost_curves(self) -> Axes:
        description = _("The mean cost after each step, for plain descent and for momentum.")
        axes = self.lab.axes(description, 380, 350, xlim=(0, STEPS), xlabel=_("steps"))
        axes.set(yscale="log", ylim=(0.12, 1.7), ylabel=_("mean cost"))
        axes.set_yticks(COST_TICKS, [str(tick) for tick in COST_TICKS])
        axes.set_yticks([], minor=True)
        return axes

    def _move_start(self, pointer: Pointer) -> None:
        self._start = pointer.position.round(1)

    def _reset_start(self) -> None:
        self._start = np.array(START)

    def _draw(self) -> str:
        plain, momentum = self._train_both()
        steps = self._timeline.show()
        self._race.update(plain, momentum, steps)
        rows = [
            (_("plain descent") + ":", self._outcome(plain, steps)),
            (_("momentum") + ":", self._outcome(momentum, steps)),
        ]
        return table(rows)

    def _train_both(self) -> tuple[Trajectory, Trajectory]:
        """Return the trajectories of plain descent and of momentum, computed in one pass."""
        gammas = np.array([[0], [self._gamma.value]])  # plain descent is momentum with γ = 0
        starts = np.array([self._start, self._start])
        update = descend(neuron.mean_gradient, Momentum(self._eta.value, gammas))
        history = on_all_rows(update, starts, self._inputs, self._t, STEPS)
        paths = history.swapaxes(0, 1)  # [optimiser, step, parameter]
        plain_path, momentum_path = paths
        plain_costs, momentum_costs = neuron.mean_cost(paths, self._inputs, self._t)
        return Trajectory(plain_path, plain_costs), Trajectory(momentum_path, momentum_costs)

    def _outcome(self, trajectory: Trajectory, steps: int) -> str:
        weights = trajectory.path[steps]
        cost = trajectory.costs[steps]
        text = _("the mean cost is {cost}, at w = {w} and b = {b}.")
        if not self._cost_map.shows(weights):
            text += " " + _("Its weights have left the map.")
        w, b = weights
        return fill(text, cost=bold(number(cost, 3)), w=number(w, 1), b=number(b, 1))
