"""Lesson 3: the same neuron on real measurements, scored on birds that it has not seen."""

import math
from functools import lru_cache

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

ETA, STEPS = 0.1, 300


def _training(
    species: tuple[str, str], features: tuple[str, str]
) -> tuple[Dataset, Dataset, Array]:
    """Training birds, test birds, and the weights in raw units after each step."""
    birds = catalogue.penguins(signal=species[0], background=species[1], features=features)
    seen, unseen = birds.split()
    scaling = Scaling.learn(seen.X)
    inputs, start = neuron.with_ones(scaling.apply(seen.X)), np.zeros(3)
    epochs = math.ceil(STEPS / len(seen.t))
    states = train(plain_descent(ETA), start, inputs, seen.t, epochs=epochs, batch_size=1)
    return seen, unseen, scaling.weights_for_raw(path(start, states))


def penguins() -> Lab:
    """Menus for the species and the features, and a slider through the training."""
    training = lru_cache(maxsize=1)(_training)
    lab = Lab(_("A neuron learns penguins"))
    pairs = [("Gentoo", "Adelie"), ("Chinstrap", "Adelie"), ("Gentoo", "Chinstrap")]
    species = lab.choice(_("species"), {" / ".join(pair): pair for pair in pairs})
    menu = {_(label): name for name, label in catalogue.PENGUIN_FEATURES.items()}
    across = lab.choice(_("feature x₁"), menu, "bill_depth_mm")
    up = lab.choice(_("feature x₂"), menu, "body_mass_g")
    steps = lab.slider(_("steps taken"), 0, STEPS, STEPS, step=1)

    def chosen() -> tuple[Dataset, Dataset, Array]:
        return training(species.value, (across.value, up.value))

    names = _("training birds"), _("test birds")
    descriptions = (
        _("The training birds by two measurements, with the boundary learnt from them."),
        _("The test birds, which the neuron has not seen, with the same boundary."),
    )
    planes = [
        Plane(lab.axes(text, 400, 370), chosen()[0], size=0.8, columns=4) for text in descriptions
    ]

    def frame() -> None:
        for plane, title in zip(planes, names, strict=True):
            plane.frame(chosen()[0], title)

    frame()
    for control in (species, across, up):
        lab.on_change(control, frame)

    @lab.draw
    def draw() -> str:
        *parts, history = chosen()
        weights, rows = history[steps.value], []
        for plane, birds, name in zip(planes, parts, names, strict=True):
            plane.update(weights, birds.X, birds.t)
            right = ~neuron.mistakes(weights, neuron.with_ones(birds.X), birds.t)
            share = bold(number(100 * right.mean(), 1) + " %")
            score = _("{right} of {birds} right, an accuracy of {share}")
            rows.append((f"{name}:", fill(score, right=right.sum(), birds=len(right), share=share)))
        untrained = _("Before the first step all weights are 0, and there is no boundary.")
        doubled = _("Both axes show the same feature, so the neuron has only one.")
        return table(rows) + sentences(
            untrained if steps.value == 0 else "", doubled if across.value == up.value else ""
        )

    return lab
