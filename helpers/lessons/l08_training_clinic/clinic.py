"""Lesson 8: drop a ball on a cost curve that has four troubles, and pick a cure."""

from collections.abc import Callable

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences
from helpers.labs.timeline import Timeline
from helpers.language import _
from helpers.networks import optimizers
from helpers.networks.training import on_a_formula
from helpers.plots.style import GREEN, GREY, moving_line, moving_marks, with_gaps

STEPS, BALLS, WIDTH, TILT = 100, 10, 10.0, 0.012
# The curve is a gentle slope with four bell-shaped pits: their places, widths and depths.
PLACES, WIDTHS, DEPTHS = np.array(
    [[3.2, 5.6, 8.2, 8.2], [0.5, 0.27, 0.7, 0.07], [0.3, 0.7, 0.45, 0.45]]
)


def _pits(w: Array) -> tuple[Array, Array]:
    offsets = (w[..., np.newaxis] - PLACES) / WIDTHS
    return DEPTHS * np.exp(-(offsets**2) / 2), offsets


def cost(w: Array) -> Array:
    return np.asarray(1.1 - TILT * w - _pits(w)[0].sum(axis=-1))


def slope(w: Array) -> Array:
    pits, offsets = _pits(w)
    return np.asarray((pits * offsets / WIDTHS).sum(axis=-1) - TILT)


def clinic(rprop_size: Function | None = None) -> Lab:
    """The learner's `rprop_size(size, gradient, last_gradient)` may set RPROP's step."""
    driver = LearnerFunction("rprop_size", rprop_size)
    cures: dict[str, Callable[[float], optimizers.Optimizer]] = {
        _("none"): optimizers.gradient_descent,
        _("momentum 0.6"): lambda eta: optimizers.Momentum(eta, 0.6),
        _("flat-spot elimination"): lambda eta: (
            lambda slope: -eta * (slope + 0.15 * np.sign(slope))
        ),
        _("falling η"): lambda eta: optimizers.falling_rate(eta, 15),
        (rprop := _("RPROP")): lambda eta: (
            _own_rprop(driver, eta) if driver.is_own else optimizers.Rprop(eta)
        ),
        (restarts := _("restarts + falling η")): lambda eta: optimizers.falling_rate(eta, 15),
    }
    lab = Lab(_("Four troubles on one curve"))
    start = lab.slider(_("start at w"), 0, WIDTH, 5.1 if rprop_size is None else 0.5, step=0.1)
    cure = lab.choice(
        _("cure"), {name: name for name in cures}, None if rprop_size is None else rprop
    )
    eta = lab.slider(_("learning rate η"), 0.05, 0.5, 0.3)
    lab.new_row()
    timeline = Timeline(lab, _("steps shown"), STEPS, STEPS)

    description = _(
        "A cost curve with a plateau, a poor minimum, a ravine and a sharp minimum, and the hops "
        "of a ball on it. A click drops the ball."
    )
    axes = lab.axes(description, 610, 300, xlim=(0, WIDTH), ylim=(-0.08, 1.25))
    axes.set(xlabel=_("weight w"), ylabel=_("cost"), xticks=range(11), yticks=[0, 0.5, 1])
    ws = np.linspace(0, WIDTH, 800)
    axes.plot(ws, cost(ws), color=GREY)
    names = _("plateau"), _("poor minimum"), _("ravine"), _("sharp minimum")
    for name, place in zip(names, ((1, 0.96), (3.2, 0.64), (5.6, 0.21), (8.2, -0.03)), strict=True):
        axes.text(*place, name, ha="center")
    hops = moving_line(axes, color=GREEN, linewidth=0.7, marker="o", markersize=2.5)
    starts, balls = (
        moving_marks(axes, "X"),
        moving_marks(axes, color=GREEN, markersize=11, zorder=5),
    )
    description = _("The size and the direction of each of the ball's steps.")
    over_time = lab.axes(description, 280, 300, xlim=(0, STEPS), ylim=(-1.3, 1.3))
    over_time.set(xlabel=_("steps"), ylabel=_("step Δw"), yticks=[-1, 0, 1])
    curves = moving_line(over_time, color=GREEN, linewidth=0.9)
    lab.on_pointer(axes, lambda pointer: setattr(start, "value", round(pointer.position[0], 1)))

    @lab.draw
    def draw() -> str:
        places = np.array([start.value])
        if cure.value == restarts:
            rng = np.random.default_rng(round(10 * start.value))
            places = np.append(places, rng.uniform(0, WIDTH, BALLS - 1))
        optimizer = cures[cure.value](eta.value)
        paths = on_a_formula(slope, optimizer, places, STEPS)[: timeline.show() + 1].T
        heights = cost(paths)
        hops.set_data(*with_gaps(paths, heights))
        curves.set_data(*with_gaps(np.arange(1.0, paths.shape[1]), np.diff(paths)))
        starts.set_data(paths[:, 0], heights[:, 0])
        balls.set_data(paths[:, -1], heights[:, -1])
        # Beyond the picture the slope goes on falling, which is no minimum.
        best = np.where(
            np.abs(paths[:, -1] - WIDTH / 2) <= WIDTH / 2, heights[:, -1], np.inf
        ).argmin()
        text = _("The ball is at w = {w}, where the cost is {cost}.")
        if len(places) > 1:
            text = _("The best of ten balls is at w = {w}, where the cost is {cost}.")
        place = fill(text, w=number(paths[best, -1], 1), cost=bold(number(heights[best, -1])))
        return sentences(place, _behaviour(paths[best])) + sentences(driver.note)

    return lab


def _own_rprop(driver: LearnerFunction, size: float) -> optimizers.Optimizer:
    last = 0.0

    def step(slopes: Array) -> Array:
        nonlocal size, last
        gradient = slopes.item()
        size = np.clip(driver(size=size, gradient=gradient, last_gradient=last), 1e-6, 50)
        last = 0.0 if gradient * last < 0 else gradient
        return np.array([-np.sign(last) * size])

    return step


def _behaviour(path: Array) -> str:
    if not 0 <= path[-1] <= WIDTH:
        return _("It has left the picture.")
    if len(path) < 11:
        return ""
    moves = np.diff(path[-11:])
    longest, one_way = np.abs(moves).max(), np.ptp(np.sign(moves)) == 0
    if path[-1] < 1.8 and one_way and longest < 0.03:
        return _("It creeps along the plateau.")
    if longest < 0.005:
        return _("It has all but stopped.")
    if one_way:
        return _("It is still on its way.")
    return _("It jumps to and fro.") if longest > 0.1 else _("It trembles on the spot.")
