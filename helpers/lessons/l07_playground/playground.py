"""Lesson 7: choose data, net and training, and watch the net learn."""

import time
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.plane_net import FEATURES, PlaneNet
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.player import FRAME, Player
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, sentences
from helpers.language import _
from helpers.lessons.l07_playground import report
from helpers.lessons.l07_playground.controls import DEFAULTS, DRAWN, ERASER, PlaygroundControls
from helpers.lessons.l07_playground.drawn_points import MAX_ROWS, Sketch
from helpers.lessons.l07_playground.neuron_views import NeuronViews
from helpers.lessons.l07_playground.training_run import MAX_EPOCHS, Run
from helpers.live.painter import DRAWING
from helpers.networks.activations import Activation
from helpers.plots.cost_curves import CostCurves
from helpers.plots.regions import Regions
from helpers.plots.style import legend_above

CELLS = 56
TRAINING_TIME = 0.015  # seconds in each frame


def playground(**settings: Any) -> "Playground":
    """The settings that the controls start with, by the names in `DEFAULTS`."""
    if unknown := settings.keys() - DEFAULTS.keys():
        message = _("There is no setting {name!r}. Choose from: {known}.")
        raise ValueError(message.format(name=min(unknown), known=", ".join(DEFAULTS)))
    return Playground(DEFAULTS | settings)


class Playground(Lab):
    def __init__(self, start: dict[str, Any]) -> None:
        super().__init__(_("The playground"))
        self.widget.add_class("nn-dense")
        self._controls = controls = PlaygroundControls(self, start)
        self.new_row()
        self._player = Player(self, self._step, lambda: self._run.go_back(), play=self._tick)
        self.button(_("Rewind"), self._restart)
        self.button(_("New weights"), self._reseed)
        self._add_pictures()

        for control in (controls.data, controls.noise, *controls.of_net):
            self.on_change(control, self._restart)
        for control in controls.of_training:
            self.on_change(control, lambda: self._run.use_settings(controls.model(self._seed)))
        self.on_reset = self._forget
        self._forget()
        self.draw(self._show)

    def model(self) -> PlaneNet:
        """A copy of the net as it is now. It reads points (x₁, x₂), and gives verdicts of ±1."""
        with DRAWING:
            return self._run.fitted_model()

    def data(self) -> tuple[Dataset, Dataset]:
        """A copy of the training rows and of the validation rows."""
        with DRAWING:
            return self._sketch().split(self._controls.noise.value)

    def _add_pictures(self) -> None:
        description = _(
            "The net. Each neuron is a small picture of its activation over the plane, and the "
            "weights are lines. A click on a neuron shows it in the second picture."
        )
        axes = self.axes(description, 375, 345)
        self._views = NeuronViews(axes)
        self.on_pointer(axes, self._choose_neuron)
        description = _(
            "The training and validation points, on the colours and the boundary of the chosen "
            "neuron. The pointer draws or erases points."
        )
        axes = self.axes(description, 330, 345)
        self._plane = Regions(axes, shapes.draw("blobs"), size=0.7, cells=CELLS)
        self._held_out = self._plane.add_validation_points()
        self._plane.add_legend()
        self.on_pointer(axes, self._edit)
        axes = self.axes(_("The training cost and the validation cost after each epoch."), 215, 345)
        self._curves = CostCurves(axes, MAX_EPOCHS)
        legend_above(axes, 1)

    def _forget(self) -> None:
        self._seed = 0
        self._sketches: dict[str, Sketch] = {}
        self._restart()
        while self._run.can_go_on and self._run.epoch < self._controls.first_epochs:
            self._run.train_an_epoch()

    def _reseed(self) -> None:
        self._seed += 1
        self._restart()

    def _restart(self) -> None:
        self._parts, grid = self.data(), self._plane.inputs[:, :2]
        self._run = Run(self._controls.model(self._seed), grid, self._parts)
        self._grid = self._run.inputs(grid).astype(np.float32)  # enough for a picture
        self._chosen = len(self._run.network.layers), 0

    def _sketch(self) -> Sketch:
        if (name := self._controls.data.value) not in self._sketches:
            self._sketches[name] = Sketch(None if name == DRAWN else name)
        return self._sketches[name]

    def _step(self) -> None:
        self._run.remember()
        self._run.train_an_epoch()

    def _tick(self) -> None:
        """Slow at first, where most happens, and never so much work that the picture stutters."""
        deadline = time.perf_counter() + TRAINING_TIME
        self._step()
        for _more in range(self._run.epoch // 15):
            if self._run.can_go_on and time.perf_counter() < deadline:
                self._run.train_an_epoch()

    def _choose_neuron(self, pointer: Pointer) -> None:
        self._chosen = self._views.nearest(pointer.position) or (len(self._run.network.layers), 0)

    def _edit(self, pointer: Pointer) -> None:
        if (tool := self._controls.tool.value) == ERASER:
            self._sketch().erase(pointer.position, self._controls.noise.value)
        else:
            self._sketch().draw(pointer.position, tool, new_stroke=pointer.pressed)
        self._parts = self.data()
        self._run.use_rows(self._parts)

    def _show(self) -> str:
        run, (training, validation), (layer, neuron) = self._run, self._parts, self._chosen
        with np.errstate(over="ignore", invalid="ignore"):
            records = run.network.forward(run.weights.astype(np.float32), self._grid)
        features = self._grid.T[:-1]
        views = [
            _as_colours(features, None),
            *(_as_colours(r.a, r.layer.activation) for r in records),
        ]
        names = [_(FEATURES[name][0]) for name in run.settings.features]
        self._views.update(names, views, [record.table for record in records], self._chosen)
        self._plane.update(
            (records[layer - 1].z if layer else features)[neuron], views[layer][neuron]
        )
        self._plane.points.update(training.X, training.t)
        self._held_out.update(validation.X, validation.t)
        self._curves.update(run.costs, run.epoch)
        self._player.show(FRAME, run.can_go_back, run.can_go_on)
        return report.progress(run, self._parts) + sentences(
            report.settings(run), bold(report.obstacle(run, training)), self._hint(names)
        )

    def _hint(self, names: list[str]) -> str:
        (layer, neuron), tool = self._chosen, self._controls.tool.value
        if layer == 0:
            return _("The second picture shows the feature {name}.").format(name=names[neuron])
        if layer < len(self._run.network.layers):
            text = _("The second picture shows neuron {neuron} of hidden layer {layer}.")
            return text.format(neuron=neuron + 1, layer=layer)
        if tool == ERASER:
            return _("Drag over points to erase them.")
        if self._sketch().is_full:
            return _("There is room for {most} points only.").format(most=MAX_ROWS)
        return _("Drag to draw {mark}.").format(mark="▲" if tool > 0 else "●")


def _as_colours(a: Array, activation: Activation | None) -> Array:
    """From -1 to 1, as a[neuron, y, x]. What has no limits is scaled to its own largest size."""
    if activation and activation.limits:
        low, high = activation.limits
        shades = a if low == -1 else (2 * a - low - high) / (high - low)
    else:
        shades = a / (np.abs(a).max(axis=1, keepdims=True) + np.float32(1e-3))
    return shades.reshape(len(a), CELLS, CELLS)
