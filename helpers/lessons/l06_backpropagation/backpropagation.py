"""The lab `backpropagation`, which steps through a 2-3-1 net, forward and then backward."""

import numpy as np

from helpers.arrays import Array
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import Player
from helpers.labs.readout import bold, fill, number, scientific, sentences, table
from helpers.language import _
from helpers.lessons.l06_backpropagation.network_plot import HEIGHT, WIDTH, NetworkPlot
from helpers.lessons.l06_backpropagation.step_calculation import LAST_STEP, StepCalculation
from helpers.networks.network import flat, perceptron
from helpers.networks.optimizers import gradient_descent
from helpers.networks.training import descend, on_all_rows

NETWORK = perceptron(2, (3,))
# A row for each neuron: its weights, and then its bias.
HIDDEN_START = np.array([[0.6, -0.4, 0.1], [-0.3, 0.8, 0], [0.9, 1.2, 0.5]])
OUTPUT_START = np.array([[0.7, -0.9, -0.5, 0.1]])
START = flat([HIDDEN_START, OUTPUT_START])
ETA = 0.2
ROUNDS = 10
STEPS_IN_A_ROUND = LAST_STEP + 1
SECONDS_FOR_A_STEP = 1.5
NUDGE = 1e-5  # of a parameter, for the finite differences
TOLERANCE = 1e-7  # between a slope and its finite difference


def backpropagation(backward: Function | None = None, step: int = 0) -> Lab:
    """Step through the forward and the backward pass of a 2-3-1 net, with all numbers shown.

    Each round ends with a check by finite differences, and with one step of gradient descent.

    Parameters
    ----------
    backward : function, optional
        Your answer to the exercise: `backward(x, a, a_out, w_out, t)` returns the slopes of the
        hidden weights, the hidden biases, the output weights and the output's bias. Without it,
        the lab uses the course's version.
    step : int
        The step at which the lab opens, from 0 (only the inputs) to 11 (all slopes).
    """
    return _BackpropagationLab(LearnerFunction("backward", backward), step).lab


class _BackpropagationLab:
    def __init__(self, backward: LearnerFunction, first_step: int) -> None:
        self._backward = backward
        self._first_step = first_step
        self._steps_done = first_step  # counted over all rounds

        self.lab = Lab(_("Forward, then backward"))
        self._x1 = self.lab.slider(_("input x₁"), -2, 2, 1, step=0.1)
        self._x2 = self.lab.slider(_("input x₂"), -2, 2, 0.5, step=0.1)
        self._target = self.lab.choice(_("target t"), {"+1": 1.0, "−1": -1.0})
        self._player = Player(self.lab, self._step_forward, self._step_back)
        description = _(
            "A net with two inputs, three hidden neurons and one output. Each neuron shows its b, "
            "z, a and δ, and each link its weight and its slope, as they are calculated."
        )
        self._plot = NetworkPlot(self.lab.axes(description, WIDTH, HEIGHT))
        self.lab.on_reset = self._reset
        self.lab.draw(self._draw)

    def _step_forward(self) -> None:
        self._steps_done += 1

    def _step_back(self) -> None:
        self._steps_done -= 1

    def _reset(self) -> None:
        self._steps_done = self._first_step

    def _gradient(self, weights: Array, inputs: Array, t: Array) -> Array:
        """Return the gradient for a single example, by the exercise's `backward`."""
        hidden, output = NETWORK.forward(weights, inputs)
        slopes_W, slopes_b, slopes_w_out, slope_b_out = self._backward(
            x=inputs[0, :-1],
            a=hidden.a[:, 0],
            a_out=output.a.item(),
            w_out=output.table[0, :-1],
            t=t[0],
        )
        hidden_slopes = np.column_stack([slopes_W, slopes_b])
        return np.concatenate([hidden_slopes, slopes_w_out, slope_b_out], axis=None)

    def _draw(self) -> str:
        rounds_done, step = divmod(self._steps_done, STEPS_IN_A_ROUND)
        inputs = np.array([[self._x1.value, self._x2.value, 1]])
        t = np.array([self._target.value])
        update = descend(self._gradient, gradient_descent(ETA))
        path = on_all_rows(update, START, inputs, t, rounds_done)
        costs = NETWORK.mean_cost(path, inputs, t)
        weights = path[-1]
        slopes = self._gradient(weights, inputs, t)

        records = NETWORK.forward(weights, inputs)
        calculation = StepCalculation(records, NETWORK.tables(slopes), t.item(), costs[-1])
        heading, lines, highlight = calculation.steps()[step]
        self._plot.update(calculation.box_texts(step), calculation.link_texts(step), highlight)
        self._player.show(
            SECONDS_FOR_A_STEP,
            can_go_back=self._steps_done > 0,
            can_go_on=self._steps_done < ROUNDS * STEPS_IN_A_ROUND - 1,
        )

        if step == 0 and rounds_done != 0:
            heading, lines = _describe_descent(cost_before=costs[-2], cost_after=costs[-1])
        if step == LAST_STEP:
            lines.append(_gradient_check(slopes, weights, inputs, t))
        position = fill(_("Round {round}, step {stage} of 11."), round=rounds_done + 1, stage=step)
        indented_lines = table(("", line) for line in lines)
        return sentences(position, bold(heading)) + indented_lines + sentences(self._backward.note)


def _describe_descent(cost_before: float, cost_after: float) -> tuple[str, list[str]]:
    """Return the heading and the lines with which each round after the first begins."""
    heading = _("Descent has moved all 13 parameters by −{eta} times their slopes.").format(eta=ETA)
    text = _("The cost was {before}. The next forward pass will find {after}.")
    line = text.format(before=number(cost_before, 3), after=number(cost_after, 3))
    return heading, [line]


def _gradient_check(slopes: Array, weights: Array, inputs: Array, t: Array) -> str:
    """Return a sentence that says whether the slopes agree with finite differences."""
    nudges = NUDGE * np.eye(len(weights))  # each row changes one parameter
    higher, lower = NETWORK.mean_cost(weights + np.array([nudges, -nudges]), inputs, t)
    finite_differences = (higher - lower) / (2 * NUDGE)
    gap = np.abs(finite_differences - slopes).max()
    if gap < TOLERANCE:
        return _("✓ Finite differences agree with all 13 slopes.")
    return _("✗ Finite differences disagree, by up to {gap}.").format(gap=scientific(gap))
