"""The lab in which different optimisers descend a cost curve that has four difficulties."""

from collections.abc import Callable
from functools import partial

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.lessons.l08_training_clinic.cost_curve import MAX_WEIGHT, PLATEAU_END, cost, slope
from helpers.networks import optimizers
from helpers.networks.optimizers import Optimizer
from helpers.networks.training import on_a_formula
from helpers.plots.style import GREEN, GREY, moving_line, moving_marks, with_gaps

STEPS = 100
RESTARTS = 10  # including the start that the learner has chosen
HALF_LIFE = 15  # the steps in which a falling rate halves
RECENT_STEPS = 10  # the read-out describes the motion in so many last steps


def clinic(rprop_size: Function | None = None) -> Lab:
    """Show gradient descent on a curve with a plateau, a poor minimum, a ravine and a sharp one.

    The controls choose the starting weight, the learning rate and a remedy.

    Parameters
    ----------
    rprop_size : callable, optional
        Your `rprop_size(size, gradient, last_gradient)`, which then sets the size of RPROP's
        steps. Its result is kept between 0.000001 and 50.
    """
    step_size = LearnerFunction("rprop_size", rprop_size)
    rprop = _("RPROP")
    restarts = _("restarts + falling η")
    # Each remedy makes a new optimiser from the learning rate.
    remedies: dict[str, Callable[[float], Optimizer]] = {
        _("none"): optimizers.gradient_descent,
        _("momentum 0.6"): partial(optimizers.Momentum, gamma=0.6),
        _("flat-spot elimination"): _flat_spot_elimination,
        _("falling η"): partial(optimizers.falling_rate, half_life=HALF_LIFE),
        rprop: partial(_Rprop, step_size),
        restarts: partial(optimizers.falling_rate, half_life=HALF_LIFE),
    }
    # With the learner's function, the lab opens where it matters: with RPROP on the plateau.
    first_start = 5.1 if rprop_size is None else 0.5
    first_remedy = None if rprop_size is None else rprop

    lab = Lab(_("Four troubles on one curve"))
    start = lab.slider(_("start at w"), 0, MAX_WEIGHT, first_start, step=0.1)
    remedy = lab.choice(_("cure"), {name: name for name in remedies}, first_remedy)
    eta = lab.slider(_("learning rate η"), 0.05, 0.5, 0.3)
    lab.new_row()
    timeline = Timeline(lab, _("steps shown"), STEPS, STEPS)
    curve_plot = _CurvePlot(lab)
    step_plot = _StepPlot(lab)

    def move_start(pointer: Pointer) -> None:
        start.value = round(pointer.position[0], 1)

    lab.on_pointer(curve_plot.axes, move_start)

    @lab.draw
    def draw() -> str:
        starts = np.array([start.value])
        if remedy.value == restarts:
            rng = np.random.default_rng(round(10 * start.value))
            starts = np.append(starts, rng.uniform(0, MAX_WEIGHT, RESTARTS - 1))
        optimizer = remedies[remedy.value](eta.value)
        history = on_a_formula(slope, optimizer, starts, STEPS)
        paths = history[: timeline.show() + 1].T  # [start, step]
        costs = cost(paths)
        curve_plot.update(paths, costs)
        step_plot.update(paths)
        return _describe_best(paths, costs) + sentences(step_size.note)

    return lab


def _flat_spot_elimination(eta: float) -> Optimizer:
    """Return gradient descent on a slope that is made steeper by a constant."""

    def step(gradient: Array) -> Array:
        return np.asarray(-eta * (gradient + 0.15 * np.sign(gradient)))

    return step


class _Rprop:
    """RPROP for a single weight, with the exercise's function for the size of the step."""

    def __init__(self, step_size: LearnerFunction, first_size: float) -> None:
        self._step_size = step_size
        self._size = first_size
        self._last_gradient = 0.0

    def __call__(self, gradients: Array) -> Array:
        gradient = gradients.item()
        size = self._step_size(
            size=self._size, gradient=gradient, last_gradient=self._last_gradient
        )
        self._size = np.clip(size, 1e-6, 50)
        if gradient * self._last_gradient < 0:
            gradient = 0.0  # a weight whose slope has turned rests for one step
        self._last_gradient = gradient
        return np.array([-np.sign(gradient) * self._size])


class _CurvePlot:
    """The cost curve, with the path from each start."""

    def __init__(self, lab: Lab) -> None:
        description = _(
            "A cost curve with a plateau, a poor minimum, a ravine and a sharp minimum, and the "
            "hops of a ball on it. A click drops the ball."
        )
        axes = lab.axes(description, 610, 300, xlim=(0, MAX_WEIGHT), ylim=(-0.08, 1.25))
        axes.set(xlabel=_("weight w"), ylabel=_("cost"), xticks=range(11), yticks=[0, 0.5, 1])
        weights = np.linspace(0, MAX_WEIGHT, 800)
        axes.plot(weights, cost(weights), color=GREY)
        axes.text(1, 0.96, _("plateau"), ha="center")
        axes.text(3.2, 0.64, _("poor minimum"), ha="center")
        axes.text(5.6, 0.21, _("ravine"), ha="center")
        axes.text(8.2, -0.03, _("sharp minimum"), ha="center")
        self.axes = axes
        self._paths = moving_line(axes, color=GREEN, linewidth=0.7, marker="o", markersize=2.5)
        self._starts = moving_marks(axes, "X")
        self._ends = moving_marks(axes, color=GREEN, markersize=11, zorder=5)

    def update(self, paths: Array, costs: Array) -> None:
        self._paths.set_data(*with_gaps(paths, costs))
        self._starts.set_data(paths[:, 0], costs[:, 0])
        self._ends.set_data(paths[:, -1], costs[:, -1])


class _StepPlot:
    """The change of the weight in each step."""

    def __init__(self, lab: Lab) -> None:
        description = _("The size and the direction of each of the ball's steps.")
        axes = lab.axes(description, 280, 300, xlim=(0, STEPS), ylim=(-1.3, 1.3))
        axes.set(xlabel=_("steps"), ylabel=_("step Δw"), yticks=[-1, 0, 1])
        self._curves = moving_line(axes, color=GREEN, linewidth=0.9)

    def update(self, paths: Array) -> None:
        step_numbers = np.arange(1.0, paths.shape[1])
        self._curves.set_data(*with_gaps(step_numbers, np.diff(paths)))


def _describe_best(paths: Array, costs: Array) -> Markup:
    """Return where the path of lowest final cost has ended, and how it moves."""
    ends = paths[:, -1]
    final_costs = costs[:, -1]
    # Beyond the picture the curve goes on falling, which is no minimum.
    is_in_picture = np.abs(ends - MAX_WEIGHT / 2) <= MAX_WEIGHT / 2
    best = np.where(is_in_picture, final_costs, np.inf).argmin()
    if len(paths) == 1:
        text = _("The ball is at w = {w}, where the cost is {cost}.")
    else:
        text = _("The best of ten balls is at w = {w}, where the cost is {cost}.")
    position = fill(text, w=number(ends[best], 1), cost=bold(number(final_costs[best])))
    return sentences(position, _describe_motion(paths[best]))


def _describe_motion(path: Array) -> str:
    end = path[-1]
    if not 0 <= end <= MAX_WEIGHT:
        return _("It has left the picture.")
    steps = np.diff(path)[-RECENT_STEPS:]
    if len(steps) < RECENT_STEPS:
        return ""
    longest = np.abs(steps).max()
    keeps_direction = np.all(np.sign(steps) == np.sign(steps[0]))
    if end < PLATEAU_END and keeps_direction and longest < 0.03:
        return _("It creeps along the plateau.")
    if longest < 0.005:
        return _("It has all but stopped.")
    if keeps_direction:
        return _("It is still on its way.")
    if longest > 0.1:
        return _("It jumps to and fro.")
    return _("It trembles on the spot.")
