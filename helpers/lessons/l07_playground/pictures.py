"""The playground's three pictures: the net, the plane with the points, and the cost curves."""

import numpy as np

from helpers.arrays import Array
from helpers.classifiers.plane_net import FEATURES
from helpers.datasets import shapes
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l07_playground.neuron_views import NeuronIndex, NeuronViews
from helpers.lessons.l07_playground.trainer import MAX_EPOCHS, Trainer
from helpers.networks.activations import Activation
from helpers.plots.cost_curves import CostCurves
from helpers.plots.regions import Regions
from helpers.plots.style import legend_above

CELLS = 56  # along each side of the plane


class PlaygroundPictures:
    """Adds the three pictures to a `lab`, and keeps them up to date.

    Attributes
    ----------
    net_axes, plane_axes : Axes
        The two pictures that answer to the pointer.
    net : NeuronViews
        The diagram of the net.
    grid : array of shape (CELLS², 2)
        The points of the plane at which the neurons are evaluated.
    """

    def __init__(self, lab: Lab) -> None:
        description = _(
            "The net. Each neuron is a small picture of its activation over the plane, and the "
            "weights are lines. A click on a neuron shows it in the second picture."
        )
        self.net_axes = lab.axes(description, 375, 345)
        self.net = NeuronViews(self.net_axes)

        description = _(
            "The training and validation points, on the colours and the boundary of the chosen "
            "neuron. The pointer draws or erases points."
        )
        self.plane_axes = lab.axes(description, 330, 345)
        any_shape = shapes.draw("blobs")  # all shapes have the same axes and classes
        self._plane = Regions(self.plane_axes, any_shape, size=0.7, cells=CELLS)
        self._validation_points = self._plane.add_validation_points()
        self._plane.add_legend()
        self.grid = self._plane.places

        description = _("The training cost and the validation cost after each epoch.")
        curve_axes = lab.axes(description, 215, 345)
        self._curves = CostCurves(curve_axes, MAX_EPOCHS)
        legend_above(curve_axes, 1)

    def use_trainer(self, trainer: Trainer) -> None:
        """Show the net of this `trainer` in all later updates."""
        self._trainer = trainer
        self._grid_inputs = trainer.inputs(self.grid).astype(np.float32)  # enough for a picture

    def update(self, chosen: NeuronIndex) -> None:
        """Show the present state of training, with the `chosen` neuron in the second picture."""
        trainer = self._trainer
        with np.errstate(over="ignore", invalid="ignore"):
            records = trainer.network.forward(trainer.weights.astype(np.float32), self._grid_inputs)
        features = self._grid_inputs.T[:-1]  # without the row of ones
        net_inputs = [features]
        images = [_as_images(features, activation=None)]
        for record in records:
            net_inputs.append(record.z)
            images.append(_as_images(record.a, record.layer.activation))
        tables = [record.table for record in records]
        self.net.update(feature_names(trainer), images, tables, chosen)

        layer, neuron = chosen
        training, validation = trainer.rows
        self._plane.update(net_inputs[layer][neuron], images[layer][neuron])
        self._plane.points.update(training.X, training.t)
        self._validation_points.update(validation.X, validation.t)
        self._curves.update(trainer.costs, trainer.epoch)


def feature_names(trainer: Trainer) -> list[str]:
    """Return the labels of the features that the net of this `trainer` reads."""
    names = []
    for key in trainer.settings.features:
        label, _formula = FEATURES[key]
        names.append(_(label))
    return names


def _as_images(a: Array, activation: Activation | None) -> Array:
    """Return a layer's activations as [neuron, y, x], scaled to run from -1 to 1."""
    if activation is None or not activation.limits:
        largest = np.abs(a).max(axis=1, keepdims=True)
        scaled = a / (largest + np.float32(1e-3))  # a neuron may be 0 everywhere
    elif activation.limits == (-1, 1):
        scaled = a
    else:
        low, high = activation.limits
        scaled = (2 * a - low - high) / (high - low)
    return np.reshape(scaled, (len(a), CELLS, CELLS))
