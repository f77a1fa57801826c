"""Lesson 4: no learning rate suits raw grams and millimetres at once."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import penguins
from helpers.datasets.dataset import Dataset
from helpers.datasets.scaling import Scaling
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, scientific, sentences
from helpers.language import _
from helpers.lessons.l04_learning_rate.rate_sweep_plot import RateSweep, log_cost_axis
from helpers.lessons.shared.remarks import missing_boundary, mistake_count
from helpers.networks import neuron
from helpers.networks.sweep import sweep
from helpers.plots.plane import Plane
from helpers.plots.style import REFERENCE_LOOKS, legend_above

EPOCHS = 100
RATES_PER_DECADE = 8
RATES = np.logspace(-9, 0, 9 * RATES_PER_DECADE + 1)


def scaling() -> Lab:
    """Return a lab that trains on the penguins' bill depth and mass, with and without scaling.

    A menu chooses raw, centred or standardised features, and a slider sets the learning rate.
    The pictures show the cost after 100 epochs of batch descent for all rates, and the boundary
    that the chosen rate reaches.
    """
    birds, _test_birds = penguins(features=["bill_depth_mm", "body_mass_g"]).split()
    standardising = Scaling.learn(birds.X)
    scalings = {
        _("raw"): Scaling.none(2),
        _("centred"): Scaling(standardising.mean, np.ones(2)),
        _("standardised"): standardising,
    }
    lab = Lab(_("Grams and millimetres"))
    kind = lab.choice(_("features"), {name: name for name in scalings})
    eta = lab.log_slider(_("learning rate η"), RATES[0], RATES[-1], 0.1, steps=RATES_PER_DECADE)
    rate_sweep = _add_rate_sweep(lab, birds, scalings)
    description = _("The training penguins in millimetres and grams, with the boundary reached.")
    plane = Plane(lab.axes(description, 400, 350), birds, size=0.8, columns=4)

    @lab.draw
    def draw() -> str:
        result = _train(birds, scalings[kind.value], eta.value)
        cost = float(result.mean_cost)
        rate_sweep.update(eta.value, cost)
        plane.update(result.weights, birds.X, birds.t)
        about_cost = fill(
            _("With {kind} features and η = {eta}, the mean cost ends at {cost}."),
            kind=kind.value,
            eta=scientific(eta.value),
            cost=bold(scientific(cost)),
        )
        summary = sentences(about_cost, mistake_count(result.weights, birds))
        return summary + sentences(missing_boundary(plane, result.weights))

    return lab


class _TrainingResult(NamedTuple):
    """The state after the last epoch. With several rates, they are the first axis."""

    weights: Array  # for the features' raw units
    mean_cost: Array


def _train(birds: Dataset, feature_scaling: Scaling, etas: float | Array) -> _TrainingResult:
    inputs = neuron.with_ones(feature_scaling.apply(birds.X))
    history = sweep(etas, inputs, birds.t, epochs=EPOCHS, batch_size=len(birds.t))
    weights = history[-1]
    mean_cost = neuron.mean_cost(weights, inputs, birds.t)
    return _TrainingResult(feature_scaling.weights_for_raw(weights), mean_cost)


def _add_rate_sweep(lab: Lab, birds: Dataset, scalings: dict[str, Scaling]) -> RateSweep:
    description = _(
        "The final mean cost against the learning rate. With raw features it stays near 0.5 or "
        "above, with centred ones above 0.1, and only with standardised ones does it come near 0."
    )
    axes = lab.axes(description, 400, 350)
    label = _("mean cost after {epochs} epochs").format(epochs=EPOCHS)
    log_cost_axis(axes, lowest_power=-3, label=label)
    rate_sweep = RateSweep(axes, RATES, tick_every=3)
    centred_look, standardised_look, raw_look = REFERENCE_LOOKS
    looks = (raw_look, centred_look, standardised_look)
    for name, look in zip(scalings, looks, strict=True):
        costs = _train(birds, scalings[name], RATES).mean_cost
        axes.plot(RATES, costs, label=name, **look)
    legend_above(axes, 3)
    return rate_sweep
