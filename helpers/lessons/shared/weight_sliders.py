"""The three sliders that set a neuron by hand."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.controls import Controls
from helpers.language import _


class WeightSliders:
    """A slider for each of w₁, w₂ and b.

    Parameters
    ----------
    lab : Controls
        Gets the sliders.
    start : tuple of three floats
        The first values of w₁, w₂ and b.
    limit : float
        Each slider runs from -limit to +limit.
    """

    def __init__(self, lab: Controls, start: tuple[float, float, float], limit: float) -> None:
        self.labels = [_("weight w₁"), _("weight w₂"), _("bias b")]
        self._sliders = [
            lab.slider(label, -limit, limit, value)
            for label, value in zip(self.labels, start, strict=True)
        ]

    @property
    def value(self) -> Array:
        """The array (w₁, w₂, b) that the sliders show."""
        # A browser's slider may send 1e-16 for 0, which would make a boundary out of nothing.
        return np.array([slider.value for slider in self._sliders]).round(10)

    def move_to(self, w1: float, w2: float) -> None:
        """Move the sliders of the two weights to the notches that are nearest to `w1` and `w2`."""
        w1_slider, w2_slider, _bias_slider = self._sliders
        w1_slider.value = round(w1 / w1_slider.step) * w1_slider.step
        w2_slider.value = round(w2 / w2_slider.step) * w2_slider.step
