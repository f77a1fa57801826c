"""The lab `playground`: choose data, net and training, and watch the net learn."""

import time
from typing import Any

from helpers.classifiers.plane_net import PlaneNet
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, sentences
from helpers.language import _
from helpers.lessons.l07_playground import report
from helpers.lessons.l07_playground.controls import DEFAULTS, DRAWN, ERASER, PlaygroundControls
from helpers.lessons.l07_playground.drawn_points import EditablePoints, Split
from helpers.lessons.l07_playground.neuron_views import NeuronIndex
from helpers.lessons.l07_playground.pictures import PlaygroundPictures
from helpers.lessons.l07_playground.trainer import Trainer
from helpers.live.painter import DRAWING

TRAINING_SECONDS = 0.015  # in each frame; more would make the picture stutter
SPEED_UP_EVERY = 15  # epochs


def playground(**settings: Any) -> "Playground":
    """Choose data, a net and its training, and watch the net learn.

    The pictures show every neuron's activation over the plane, the points with the decision
    boundary, and the training and validation costs. The lab's `model()` and `data()` return copies
    of the net and of the rows.

    Parameters
    ----------
    **settings
        The values that the controls start with: any of the following, given by name.
    data : {"blobs", "xor", "rings", "moons", "spirals", "drawn"}, default "rings"
        The shape of the 200 training points and the 200 validation points. "drawn" is an empty
        plane. You can draw on any of them, up to 1,000 points in all.
    noise : float, default 0.1
        The standard deviation of the noise on each coordinate of the shape's points, from 0 to 1.
    features : sequence of str, default ("x1", "x2")
        What the net reads: any of "x1", "x2", "x1^2", "x2^2", "x1*x2", "sin x1" and "sin x2".
        The last two stand for sin 2x₁ and sin 2x₂.
    hidden : int or tuple of int, default (6,)
        The number of neurons in each hidden layer: up to 4 layers of 1 to 32. With (), there is
        only the output neuron.
    activation : {"tanh", "relu", "sigmoid", "linear"}, default "tanh"
        The activation function of the hidden neurons. That of the output is always tanh.
    cost : {"squared error", "cross-entropy"}, default "squared error"
        The cost function that training lowers.
    optimizer : {"gd", "momentum", "rprop", "adam"}, default "gd"
        Plain gradient descent, descent with a momentum of 0.9, RPROP or Adam.
    learning_rate : float, default 0.1
        η, from 0.001 to 10. It is rounded to the slider's notches, of which each factor of ten has
        ten. For RPROP, it is the size of the first step.
    batch_size : {1, 5, 10, 20, 50, 100, None}, default 20
        The number of rows in each step. None or 0 means all rows, which RPROP always takes.
    penalty : {"l2", "l1"}, default "l2"
        The kind of weight decay: "l2" adds ½λΣw² to the mean cost, and "l1" adds λΣ|w|.
    decay : {0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1}, default 0
        λ, the strength of the weight decay.
    epochs : int, default 0
        The number of epochs that are trained before the lab opens, from 0 to 5,000.
    """
    unknown = settings.keys() - DEFAULTS.keys()
    if unknown:
        message = _("There is no setting {name!r}. Choose from: {known}.")
        raise ValueError(message.format(name=min(unknown), known=", ".join(DEFAULTS)))
    return Playground(DEFAULTS | settings)


class Playground(Lab):
    """The lab that `playground` returns. `start` holds a value for each of its settings."""

    def __init__(self, start: dict[str, Any]) -> None:
        super().__init__(_("The playground"))
        self.widget.add_class("nn-dense")
        self._controls = PlaygroundControls(self, start)
        self.new_row()
        self._player = Player(self, self._step, self._step_back, play=self._play_a_frame)
        self.button(_("Rewind"), self._restart_training)
        self.button(_("New weights"), self._use_next_seed)
        self._pictures = PlaygroundPictures(self)

        self.on_pointer(self._pictures.net_axes, self._choose_neuron)
        self.on_pointer(self._pictures.plane_axes, self._edit_points)
        for control in (self._controls.shape, self._controls.noise, *self._controls.net_controls):
            self.on_change(control, self._restart_training)
        for control in self._controls.training_controls:
            self.on_change(control, self._apply_training_settings)
        self.on_reset = self._return_to_opening
        self._return_to_opening()
        self.draw(self._show_training)

    def model(self) -> PlaneNet:
        """Return a copy of the net as it is now. It reads points (x₁, x₂), and predicts ±1."""
        with DRAWING:
            return self._trainer.fitted_model()

    def data(self) -> tuple[Dataset, Dataset]:
        """Return a copy of the training rows and a copy of the validation rows."""
        with DRAWING:
            training, validation = self._rows()
        return training, validation

    def _return_to_opening(self) -> None:
        self._seed = 0
        self._points_by_shape: dict[str, EditablePoints] = {}  # each shape keeps its edits
        self._restart_training()
        while self._trainer.can_go_on and self._trainer.epoch < self._controls.first_epochs:
            self._trainer.train_an_epoch()

    def _use_next_seed(self) -> None:
        self._seed += 1
        self._restart_training()

    def _restart_training(self) -> None:
        settings = self._controls.model(self._seed)
        self._trainer = Trainer(settings, self._pictures.grid, self._rows())
        self._pictures.use_trainer(self._trainer)
        self._chosen = self._output_neuron()

    def _apply_training_settings(self) -> None:
        self._trainer.use_settings(self._controls.model(self._seed))

    def _output_neuron(self) -> NeuronIndex:
        return NeuronIndex(layer=len(self._trainer.network.layers), neuron=0)

    def _editable_points(self) -> EditablePoints:
        shape = self._controls.shape.value
        if shape not in self._points_by_shape:
            self._points_by_shape[shape] = EditablePoints(None if shape == DRAWN else shape)
        return self._points_by_shape[shape]

    def _rows(self) -> Split:
        return self._editable_points().split(self._controls.noise.value)

    def _step(self) -> None:
        self._trainer.save_checkpoint()
        self._trainer.train_an_epoch()

    def _step_back(self) -> None:
        self._trainer.restore_checkpoint()

    def _play_a_frame(self) -> None:
        """Train one epoch in a frame at first, where most happens, and more of them later."""
        deadline = time.perf_counter() + TRAINING_SECONDS
        self._step()
        extra_epochs = self._trainer.epoch // SPEED_UP_EVERY
        for _epoch in range(extra_epochs):
            if self._trainer.can_go_on and time.perf_counter() < deadline:
                self._trainer.train_an_epoch()

    def _choose_neuron(self, pointer: Pointer) -> None:
        clicked = self._pictures.net.neuron_at(pointer.position)
        self._chosen = self._output_neuron() if clicked is None else clicked

    def _edit_points(self, pointer: Pointer) -> None:
        points = self._editable_points()
        tool = self._controls.tool.value
        if tool == ERASER:
            points.erase(pointer.position, self._controls.noise.value)
        else:
            points.draw(pointer.position, t=tool, new_stroke=pointer.pressed)
        self._trainer.use_rows(self._rows())

    def _show_training(self) -> str:
        trainer = self._trainer
        self._pictures.update(self._chosen)
        self._player.show(FRAME, trainer.can_go_back, trainer.can_go_on)
        if self._chosen == self._output_neuron():
            hint = report.tool_hint(self._controls.tool.value, self._editable_points().is_full)
        else:
            hint = report.chosen_neuron(trainer, self._chosen)
        details = sentences(report.settings(trainer), bold(report.obstacle(trainer)), hint)
        return report.progress(trainer) + details
