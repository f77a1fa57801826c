"""Lesson 3: the same neuron on real measurements, scored on birds that it has not seen."""

import math
from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets import catalogue
from helpers.datasets.dataset import Dataset
from helpers.datasets.scaling import Scaling
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.language import _
from helpers.networks import neuron
from helpers.networks.sweep import plain_descent
from helpers.networks.training import path, train
from helpers.plots.plane import Plane

ETA = 0.1
STEPS = 300
SPECIES_PAIRS = [("Gentoo", "Adelie"), ("Chinstrap", "Adelie"), ("Gentoo", "Chinstrap")]


def penguins() -> Lab:
    """Return a lab in which a neuron learns to tell two species of penguin apart.

    Menus choose the species and two features, and a slider moves through the training. The
    boundary and the accuracy are shown for the training birds and for the test birds.
    """
    return _PenguinLab()


class _Training(NamedTuple):
    training_birds: Dataset
    test_birds: Dataset
    path: Array  # the weights at the start and after each step, for the features' raw units


def _train(birds: Dataset) -> _Training:
    """Split the `birds`, and train a neuron row by row on their standardised features."""
    training_birds, test_birds = birds.split()
    scaling = Scaling.learn(training_birds.X)
    inputs = neuron.with_ones(scaling.apply(training_birds.X))
    start = np.zeros(3)
    epochs = math.ceil(STEPS / len(training_birds.t))
    states = train(plain_descent(ETA), start, inputs, training_birds.t, epochs=epochs, batch_size=1)
    return _Training(training_birds, test_birds, scaling.weights_for_raw(path(start, states)))


class _PenguinLab(Lab):
    def __init__(self) -> None:
        super().__init__(_("A neuron learns penguins"))
        self._add_controls()
        self._training = _train(self._chosen_birds())
        self._add_pictures()
        for menu in (self._species, self._feature_1, self._feature_2):
            self.on_change(menu, self._retrain)
        self.draw(self._show)

    def _add_controls(self) -> None:
        species = {" / ".join(pair): pair for pair in SPECIES_PAIRS}
        features = {_(label): name for name, label in catalogue.PENGUIN_FEATURES.items()}
        self._species = self.choice(_("species"), species)
        self._feature_1 = self.choice(_("feature x₁"), features, "bill_depth_mm")
        self._feature_2 = self.choice(_("feature x₂"), features, "body_mass_g")
        self._steps = self.slider(_("steps taken"), 0, STEPS, STEPS, step=1)

    def _add_pictures(self) -> None:
        birds = self._training.training_birds
        description = _(
            "The training birds by two measurements, with the boundary learnt from them."
        )
        self._training_plane = Plane(self.axes(description, 400, 370), birds, size=0.8, columns=4)
        description = _("The test birds, which the neuron has not seen, with the same boundary.")
        self._test_plane = Plane(self.axes(description, 400, 370), birds, size=0.8, columns=4)
        self._frame_pictures()

    def _frame_pictures(self) -> None:
        # Both take their limits from the training birds, so that they can be compared.
        birds = self._training.training_birds
        self._training_plane.frame(birds, _("training birds"))
        self._test_plane.frame(birds, _("test birds"))

    def _chosen_birds(self) -> Dataset:
        signal, background = self._species.value
        features = (self._feature_1.value, self._feature_2.value)
        return catalogue.penguins(signal=signal, background=background, features=features)

    def _retrain(self) -> None:
        self._training = _train(self._chosen_birds())
        self._frame_pictures()

    def _show(self) -> str:
        training_birds = self._training.training_birds
        test_birds = self._training.test_birds
        weights = self._training.path[self._steps.value]
        self._training_plane.update(weights, training_birds.X, training_birds.t)
        self._test_plane.update(weights, test_birds.X, test_birds.t)
        rows = [
            (_("training birds") + ":", _describe_accuracy(weights, training_birds)),
            (_("test birds") + ":", _describe_accuracy(weights, test_birds)),
        ]
        return table(rows) + self._remarks()

    def _remarks(self) -> str:
        remarks = []
        if self._steps.value == 0:
            remarks.append(_("Before the first step all weights are 0, and there is no boundary."))
        if self._feature_1.value == self._feature_2.value:
            remarks.append(_("Both axes show the same feature, so the neuron has only one."))
        return sentences(*remarks)


def _describe_accuracy(weights: Array, birds: Dataset) -> str:
    is_right = ~neuron.mistakes(weights, neuron.with_ones(birds.X), birds.t)
    return fill(
        _("{right} of {birds} right, an accuracy of {share}"),
        right=is_right.sum(),
        birds=len(is_right),
        share=bold(number(100 * is_right.mean(), digits=1) + " %"),
    )
