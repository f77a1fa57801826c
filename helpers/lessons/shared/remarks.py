"""Sentences about a neuron's state that several labs need."""

import numpy as np
from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.labs.readout import bold, fill, number
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.plane import Plane


def cost_total(total: float, digits: int = 2) -> Markup:
    return fill(_("Total cost C = {cost}."), cost=bold(number(total, digits)))


def mistake_count(weights: Array, data: Dataset) -> Markup:
    wrong = neuron.mistakes(weights, neuron.with_ones(data.X), data.t).sum()
    return fill(_("Mistakes: {wrong} of {rows}."), wrong=bold(wrong), rows=len(data.t))


def map_slice(bias: float) -> Markup:
    return fill(_("The map is the slice at b = {b}."), b=number(bias))


def missing_boundary(plane: Plane, weights: Array) -> str:
    """Why no line is to be seen, or nothing if one is."""
    if not np.any(weights[:2]):
        return _("With w₁ = w₂ = 0 the neuron ignores its inputs, and there is no boundary.")
    if plane.boundary(weights).size == 0:
        return _("The boundary lies outside the picture, so all get the same verdict.")
    return ""
