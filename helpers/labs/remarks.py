"""Sentences about a neuron's state that several labs need."""

import numpy as np

from helpers.arrays import Array
from helpers.language import _
from helpers.plots.plane import Plane


def missing_boundary(plane: Plane, weights: Array) -> str:
    """Why no line is to be seen, or nothing if one is."""
    if not np.any(weights[:2]):
        return _("With w₁ = w₂ = 0 the neuron ignores its inputs, and there is no boundary.")
    if plane.boundary(weights).size == 0:
        return _("The boundary lies outside the picture, so all get the same verdict.")
    return ""
