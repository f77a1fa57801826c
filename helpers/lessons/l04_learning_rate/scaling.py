"""Lesson 4: no learning rate suits raw grams and millimetres at once."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets.catalogue import penguins
from helpers.datasets.scaling import Scaling
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, scientific, sentences
from helpers.language import _
from helpers.lessons.l04_learning_rate.rate_sweep_plot import RateSweep, log_cost_axis
from helpers.lessons.shared.remarks import missing_boundary, mistake_count
from helpers.networks import neuron
from helpers.networks.sweep import sweep
from helpers.plots.plane import Plane
from helpers.plots.style import RIVAL_LOOKS, legend_above

EPOCHS, STEPS_A_DECADE = 100, 8
RATES = np.logspace(-9, 0, 9 * STEPS_A_DECADE + 1)


def scaling() -> Lab:
    """Batch descent on the penguins' bill depth and mass: raw, centred or standardised."""
    birds = penguins(features=["bill_depth_mm", "body_mass_g"]).split()[0]
    full = Scaling.learn(birds.X)
    scalings = {
        _("raw"): Scaling.none(2),
        _("centred"): Scaling(full.mean, np.ones(2)),
        _("standardised"): full,
    }

    def train(name: str, etas: float | Array) -> tuple[Array, Array]:
        inputs = neuron.with_ones(scalings[name].apply(birds.X))
        weights = sweep(etas, inputs, birds.t, epochs=EPOCHS, batch_size=len(birds.t))[-1]
        return scalings[name].weights_for_raw(weights), neuron.mean_cost(weights, inputs, birds.t)

    lab = Lab(_("Grams and millimetres"))
    kind = lab.choice(_("features"), {name: name for name in scalings})
    eta = lab.log_slider(_("learning rate η"), RATES[0], RATES[-1], 0.1, STEPS_A_DECADE)
    description = _(
        "The final mean cost against the learning rate. With raw features it stays near 0.5 or "
        "above, with centred ones above 0.1, and only with standardised ones does it come near 0."
    )
    left = lab.axes(description, 400, 350)
    log_cost_axis(left, -3, _("mean cost after {epochs} epochs").format(epochs=EPOCHS))
    overview = RateSweep(left, RATES, tick_every=3)
    for name, look in zip(scalings, (RIVAL_LOOKS[i] for i in (2, 0, 1)), strict=True):
        left.plot(RATES, train(name, RATES)[1], label=name, **look)
    legend_above(left, 3)
    description = _("The training penguins in millimetres and grams, with the boundary reached.")
    plane = Plane(lab.axes(description, 400, 350), birds, size=0.8, columns=4)

    @lab.draw
    def draw() -> str:
        weights, cost = train(kind.value, eta.value)
        overview.update(eta.value, float(cost))
        plane.update(weights, birds.X, birds.t)
        result = _("With {kind} features and η = {eta}, the mean cost ends at {cost}.")
        return sentences(
            fill(
                result,
                kind=kind.value,
                eta=scientific(eta.value),
                cost=bold(scientific(float(cost))),
            ),
            mistake_count(weights, birds),
        ) + sentences(missing_boundary(plane, weights))

    return lab
