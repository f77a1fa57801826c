"""A region of the plane that the learner draws with the pointer."""

import numpy as np

from helpers.arrays import Array
from helpers.labs.pointer import Pointer

BRUSH_RADIUS = 0.35
SHORTEST_STROKE = 0.05  # a shorter drag has no reliable direction


class DrawnRegion:
    """A region on a grid of `places`, which has a row (x₁, x₂) for each. It starts as x₁ > 0.

    Attributes
    ----------
    signed_distance : array
        For each place, roughly its distance from the region's edge: positive inside, and negative
        outside. Unlike True and False, this gives a smooth edge between the places.
    """

    def __init__(self, places: Array) -> None:
        # Points are complex numbers x₁ + i·x₂ here, so that `abs` gives a distance.
        x1, x2 = places.T
        self._places = x1 + 1j * x2
        self.reset()

    def reset(self) -> None:
        """Go back to the half-plane x₁ > 0."""
        self._start = 0j  # where the pointer went down
        self._stroke = 1 + 0j  # from there to where it has been dragged
        self.signed_distance = self._places.real.copy()

    def edit(self, tool: str, pointer: Pointer) -> None:
        """Change the region by a press or a drag.

        Parameters
        ----------
        tool : {"line", "disc", "paint", "erase"}
            The first two replace the region. The others add to it, and take away from it.
        pointer : Pointer
            The press or the drag.
        """
        position = complex(*pointer.position)
        if pointer.pressed:
            self._start = position
        elif abs(position - self._start) > SHORTEST_STROKE:
            self._stroke = position - self._start

        if tool == "line":
            self.signed_distance = self._half_plane()
        elif tool == "disc":
            self.signed_distance = self._disc(self._start, radius=abs(self._stroke))
        elif tool == "paint":
            brush = self._disc(position, BRUSH_RADIUS)
            self.signed_distance = np.maximum(self.signed_distance, brush)
        else:
            brush = self._disc(position, BRUSH_RADIUS)
            self.signed_distance = np.minimum(self.signed_distance, -brush)

    def _half_plane(self) -> Array:
        """Return how far each place lies from the start, in the direction of the stroke."""
        # Dividing by the stroke turns its direction onto the real axis.
        turned = (self._places - self._start) / self._stroke
        return np.asarray(turned.real * abs(self._stroke))

    def _disc(self, centre: complex, radius: float) -> Array:
        """Return how far each place lies inside a circle."""
        return np.asarray(radius - np.abs(self._places - centre))
