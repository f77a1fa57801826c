"""Lesson 5: the same race on the cost of a neuron that sees only the tooth size."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import animals
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, table
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l05_momentum.race_plot import Race
from helpers.networks import neuron
from helpers.networks.optimizers import Momentum
from helpers.networks.training import descend, on_all_rows
from helpers.plots.contours import ContourMap

START, STEPS = (0.0, 0.0), 200


def rolling_neuron() -> Lab:
    """With one feature there are only w and b, so the map is the whole landscape."""
    data = animals()
    inputs, start = neuron.with_ones(data.X[:, :1]), np.array(START)
    lab = Lab(_("The race on a neuron's cost"))
    eta = lab.log_slider(_("learning rate η"), 0.01, 3, 0.1)
    gamma = lab.slider(_("momentum γ"), 0, 0.99, 0.9, step=0.01)
    timeline = Timeline(lab, _("steps shown"), STEPS, STEPS)

    description = _(
        "A map of the mean cost over the weight and the bias: a slanting ravine between two "
        "plateaus, with the paths of plain descent and of momentum. A click moves their start."
    )
    axes = lab.axes(description, 420, 350, xlim=(-1.5, 3.5), ylim=(-6, 2))
    axes.set(xlabel=_("weight w of the tooth size"), ylabel=_("bias b"))
    ground = ContourMap(axes, (0.14, 0.15, 0.2, 0.3, 0.5, 0.9, 1.2), "C/N")
    ground.set_heights(neuron.mean_cost(np.dstack(np.meshgrid(*ground.grid())), inputs, data.t))
    description = _("The mean cost after each step, for plain descent and for momentum.")
    curves = lab.axes(description, 380, 350, xlim=(0, STEPS), xlabel=_("steps"))
    curves.set(yscale="log", ylim=(0.12, 1.7), ylabel=_("mean cost"))
    curves.set_yticks(ticks := [0.15, 0.2, 0.3, 0.5, 1], map(str, ticks))
    curves.set_yticks([], minor=True)
    race = Race(axes, curves)

    def move_start(pointer: Pointer) -> None:
        start[:] = pointer.position.round(1)

    def outcome(path: Array, cost: float) -> str:
        text = _("the mean cost is {cost}, at w = {w} and b = {b}.")
        if not ground.shows(path[-1]):
            text += " " + _("Its weights have left the map.")
        return fill(
            text, cost=bold(number(cost, 3)), w=number(path[-1, 0], 1), b=number(path[-1, 1], 1)
        )

    lab.on_pointer(axes, move_start)
    lab.on_reset = lambda: np.copyto(start, START)

    @lab.draw
    def draw() -> str:
        update = descend(neuron.mean_gradient, Momentum(eta.value, np.array([[0], [gamma.value]])))
        paths = on_all_rows(update, np.array([start, start]), inputs, data.t, STEPS).swapaxes(0, 1)
        costs, steps = neuron.mean_cost(paths, inputs, data.t), timeline.show()
        race.update(list(paths), list(costs), steps)
        return table(
            (f"{name}:", outcome(path[: steps + 1], cost[steps]))
            for name, path, cost in zip(race.names, paths, costs, strict=True)
        )

    return lab
