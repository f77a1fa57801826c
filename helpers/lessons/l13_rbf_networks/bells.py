"""The lab `bells`: place and size bells by hand, and then let backpropagation move them."""

import numpy as np

from helpers.datasets import shapes
from helpers.exercises.calling import Function
from helpers.exercises.learner_function import LearnerFunction
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, fill, number, sentences
from helpers.language import _
from helpers.lessons.l13_rbf_networks.bell_plots import BellPlane, CostPlot
from helpers.lessons.l13_rbf_networks.bell_training import (
    FIRST_WIDTH,
    MAX_BELLS,
    MAX_EPOCHS,
    BellParameters,
    BellTraining,
)
from helpers.lessons.shared.shape_menu import shape_menu

NOISE = 0.15


def bells(width_slope: Function | None = None) -> Lab:
    """Let you build an RBF network from up to six bells by hand, and then train it.

    The pointer moves a bell, and sliders set its width, its height and the bias. One picture
    shows the bells on the network's output, and the other the mean cost during training.

    Parameters
    ----------
    width_slope : callable, optional
        Your `width_slope(delta, z, sigma)`, which then trains the widths. It gets arrays with a
        row for each bell, and must return an array of the shape of `delta`.
    """
    return _BellLab(LearnerFunction("width_slope", width_slope)).lab


class _BellLab:
    """The controls, the network and the pictures of the `lab`."""

    def __init__(self, width_slope: LearnerFunction) -> None:
        self._width_slope = width_slope
        self.lab = Lab(_("Build with bells"))
        self._add_training_controls()
        self._add_parameter_sliders()
        self._new_network()
        self._plane = BellPlane(self.lab, self._training.data)
        self.lab.on_pointer(self._plane.axes, self._choose_or_drag)
        self._cost_plot = CostPlot(self.lab)
        self.lab.draw(self._redraw)

    def _add_training_controls(self) -> None:
        self._shape = shape_menu(self.lab, ("rings", "xor", "moons", "spirals"))
        self._bell_count = self.lab.slider(_("bells"), 1, MAX_BELLS, 1, step=1)
        self._heights_only = self.lab.switch(_("train only heights and bias"))
        self._player = Player(self.lab, self._step, self._step_back)
        self.lab.on_change(self._shape, self._new_network)
        self.lab.on_change(self._bell_count, self._new_network)
        self.lab.on_reset = self._new_network

    def _add_parameter_sliders(self) -> None:
        self.lab.new_row()
        self._width = self.lab.slider(_("width σ of the chosen bell"), 0.1, 3, FIRST_WIDTH)
        self._height = self.lab.slider(_("its height w"), -8, 8, 2, step=0.1)
        self._bias = self.lab.slider(_("bias b"), -8, 8, 0, step=0.1)
        self.lab.on_change(self._width, self._set_width)
        self.lab.on_change(self._height, self._set_height)
        self.lab.on_change(self._bias, self._set_bias)

    def _new_network(self) -> None:
        self._player.pause()
        data = shapes.draw(self._shape.value, noise=NOISE)
        self._training = BellTraining(data, self._bell_count.value, self._width_slope)
        self._chosen = 0  # the index of the bell that the sliders and the pointer change

    def _step(self) -> None:
        self._training.step(self._heights_only.value)

    def _step_back(self) -> None:
        self._training.step_back()

    def _restart_from(self, parameters: BellParameters) -> None:
        self._player.pause()
        self._training.restart_from(parameters)

    def _set_width(self) -> None:
        parameters = self._training.parameters()
        parameters.widths[self._chosen] = self._width.value
        self._restart_from(parameters)

    def _set_height(self) -> None:
        parameters = self._training.parameters()
        parameters.heights[self._chosen] = self._height.value
        self._restart_from(parameters)

    def _set_bias(self) -> None:
        parameters = self._training.parameters()
        self._restart_from(parameters._replace(bias=self._bias.value))

    def _choose_or_drag(self, pointer: Pointer) -> None:
        parameters = self._training.parameters()
        if pointer.pressed:
            distances = np.linalg.norm(parameters.centres - pointer.position, axis=1)
            self._chosen = int(distances.argmin())
            if pointer.nearest(parameters.centres) is not None:
                return  # a press on a centre only chooses its bell, and keeps the training
        parameters.centres[self._chosen] = pointer.position
        self._restart_from(parameters)

    def _redraw(self) -> str:
        epoch = self._training.epoch
        self._player.show(FRAME, can_go_back=epoch > 0, can_go_on=epoch < MAX_EPOCHS)
        parameters = self._training.parameters()
        self.lab.follow(self._width, abs(parameters.widths[self._chosen]))
        self.lab.follow(self._height, parameters.heights[self._chosen])
        self.lab.follow(self._bias, parameters.bias)
        self._plane.update(self._training, self._chosen)
        self._cost_plot.update(self._training.costs)

        state = sentences(
            _describe_training(self._training), _describe_bell(parameters, self._chosen)
        )
        remark = _("Training moves heights and bias.") if self._heights_only.value else ""
        return state + sentences(remark, self._width_slope.note)


def _describe_training(training: BellTraining) -> str:
    return fill(
        _("Epoch {epoch}. Mean cost {cost}. Mistakes: {wrong} of 200."),
        epoch=training.epoch,
        cost=bold(number(training.costs[-1], 3)),
        wrong=bold(training.count_mistakes()),
    )


def _describe_bell(parameters: BellParameters, index: int) -> str:
    c1, c2 = parameters.centres[index]
    return fill(
        _("Bell {n} is at ({c1}, {c2}), with σ = {sigma} and w = {w}."),
        n=index + 1,
        c1=number(c1),
        c2=number(c2),
        sigma=number(abs(parameters.widths[index])),
        w=number(parameters.heights[index]),
    )
