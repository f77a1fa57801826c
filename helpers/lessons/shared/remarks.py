"""Sentences about a neuron's state that several labs need."""

from markupsafe import Markup

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.labs.readout import bold, fill, number
from helpers.language import _
from helpers.networks import neuron
from helpers.plots.plane import Plane


def cost_total(total: float, digits: int = 2) -> Markup:
    """Return a sentence that gives the `total` cost with so many `digits` after the point."""
    return fill(_("Total cost C = {cost}."), cost=bold(number(total, digits)))


def mistake_count(weights: Array, data: Dataset) -> Markup:
    """Return a sentence that counts the rows of `data` which these `weights` get wrong."""
    wrong = neuron.mistakes(weights, neuron.with_ones(data.X), data.t).sum()
    return fill(_("Mistakes: {wrong} of {rows}."), wrong=bold(wrong), rows=len(data.t))


def map_slice(bias: float) -> Markup:
    """Return a sentence that says for which `bias` the cost map is drawn."""
    return fill(_("The map is the slice at b = {b}."), b=number(bias))


def missing_boundary(plane: Plane, weights: Array) -> str:
    """Return why the `plane` shows no boundary for these `weights`, or "" if it shows one."""
    w1, w2, _bias = weights
    if w1 == 0 and w2 == 0:
        return _("With w₁ = w₂ = 0 the neuron ignores its inputs, and there is no boundary.")
    if plane.boundary(weights).size == 0:
        return _("The boundary lies outside the picture, so all get the same verdict.")
    return ""
