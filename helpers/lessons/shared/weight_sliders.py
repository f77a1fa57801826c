"""The three sliders that set a neuron by hand."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.controls import Controls
from helpers.language import _


class WeightSliders:
    def __init__(self, lab: Controls, start: tuple[float, float, float], limit: float) -> None:
        self.labels = [_("weight w₁"), _("weight w₂"), _("bias b")]
        self.sliders = [
            lab.slider(label, -limit, limit, value)
            for label, value in zip(self.labels, start, strict=True)
        ]

    @property
    def value(self) -> Array:
        # A browser's slider may send 1e-16 for 0, which would make a boundary out of nothing.
        return np.array([slider.value for slider in self.sliders]).round(10)
