"""Lesson 6: step through a 2-3-1 net, forward and then backward."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import Player
from helpers.labs.readout import bold, fill, number, scientific, sentences, table
from helpers.language import _
from helpers.lessons.l06_backpropagation.network_plot import SIZE, NetNumbers
from helpers.lessons.l06_backpropagation.step_calculation import STAGES, Working
from helpers.networks.network import flat, perceptron
from helpers.networks.optimizers import gradient_descent
from helpers.networks.training import descend, on_all_rows

NETWORK, ETA, ROUNDS = perceptron(2, (3,)), 0.2, 10
START = flat(
    [
        np.array([[0.6, -0.4, 0.1], [-0.3, 0.8, 0], [0.9, 1.2, 0.5]]),
        np.array([[0.7, -0.9, -0.5, 0.1]]),
    ]
)


def backpropagation(backward: Function | None = None, step: int = 0) -> Lab:
    """The learner's `backward` may do the backward pass. The lab opens at `step`, of 11."""
    driver, done = LearnerFunction("backward", backward), step
    lab = Lab(_("Forward, then backward"))
    x1, x2 = lab.slider(_("input x₁"), -2, 2, 1, 0.1), lab.slider(_("input x₂"), -2, 2, 0.5, 0.1)
    target = lab.choice(_("target t"), {"+1": 1.0, "−1": -1.0})

    def move(by: int) -> None:
        nonlocal done
        done += by

    player = Player(lab, lambda: move(+1), lambda: move(-1))
    lab.on_reset = lambda: move(step - done)
    description = _(
        "A net with two inputs, three hidden neurons and one output. Each neuron shows its b, z, "
        "a and δ, and each link its weight and its slope, as they are calculated."
    )
    diagram = NetNumbers(lab.axes(description, *SIZE))

    def own_gradient(weights: Array, inputs: Array, t: Array) -> Array:
        hidden, output = NETWORK.forward(weights, inputs)
        slopes_W, delta, slopes_w_out, delta_out = driver(
            x=inputs[0, :2],
            a=hidden.a[:, 0],
            a_out=output.a.item(),
            w_out=output.table[0, :3],
            t=t[0],
        )
        return np.concatenate(
            [np.column_stack([slopes_W, delta]), slopes_w_out, delta_out], axis=None
        )

    gradient = own_gradient if driver.is_own else NETWORK.gradient

    @lab.draw
    def draw() -> str:
        rounds, stage = divmod(done, STAGES)
        row = np.array([[x1.value, x2.value, 1]]), np.array([target.value])
        path = on_all_rows(descend(gradient, gradient_descent(ETA)), START, *row, rounds)
        costs, slopes = NETWORK.mean_cost(path, *row), gradient(path[-1], *row)
        working = Working(
            NETWORK.forward(path[-1], row[0]), NETWORK.tables(slopes), target.value, costs[-1]
        )
        heading, lines, box, links, backwards = working.stages()[stage]
        diagram.update(*working.texts(stage), box, links, backwards)
        player.show(1.5, can_go_back=done > 0, can_go_on=done < ROUNDS * STAGES - 1)
        if stage == 0 and rounds:
            text = _("Descent has moved all 13 parameters by −{eta} times their slopes.")
            heading = text.format(eta=ETA)
            text = _("The cost was {before}. The next forward pass will find {after}.")
            lines = [text.format(before=number(costs[-2], 3), after=number(costs[-1], 3))]
        if stage == STAGES - 1:
            lines.append(_check(slopes, path[-1], *row))
        place = fill(_("Round {round}, step {stage} of 11."), round=rounds + 1, stage=stage)
        return (
            sentences(place, bold(heading))
            + table(("", line) for line in lines)
            + sentences(driver.note)
        )

    return lab


def _check(slopes: Array, weights: Array, inputs: Array, t: Array) -> str:
    nudges = 1e-5 * np.eye(len(weights))
    higher, lower = NETWORK.mean_cost(weights + np.array([nudges, -nudges]), inputs, t)
    if (gap := np.abs((higher - lower) / 2e-5 - slopes).max()) < 1e-7:
        return _("✓ Finite differences agree with all 13 slopes.")
    return _("✗ Finite differences disagree, by up to {gap}.").format(gap=scientific(gap))
