"""The playground's points: a shape, and what the learner has drawn on it or erased."""

from typing import NamedTuple

import numpy as np

from helpers.arrays import Array, Mask
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset

SHAPE_ROWS = 400  # the first half is for training, and the second for validation
MAX_ROWS = 1000
SPACING = 0.15  # the least distance between two successive points of a stroke
ERASER_RADIUS = 0.3
VALIDATION_EVERY = 4  # of the points that are drawn


class Split(NamedTuple):
    """The training rows and the validation rows."""

    training: Dataset
    validation: Dataset


class EditablePoints:
    """Points of two classes in the plane, which can be added to and erased.

    Parameters
    ----------
    shape : str or None
        The key in `shapes.SHAPES` of the points to begin with, or None for an empty plane.
        Noise moves only these points, and not those that are drawn.
    """

    def __init__(self, shape: str | None) -> None:
        self._places: Array = np.empty((0, 2))  # without noise
        self._shifts: Array = np.empty((0, 2))  # how far a noise of 1 moves each point
        self._t: Array = np.empty(0)
        self._is_validation: Mask = np.empty(0, dtype=bool)
        self._drawn_count = 0
        self._last_drawn = np.full(2, np.inf)
        if shape:
            exact = shapes.draw(shape, rows=SHAPE_ROWS, noise=0)
            noisy = shapes.draw(shape, rows=SHAPE_ROWS, noise=1)
            self._places = exact.X
            self._shifts = noisy.X - exact.X
            self._t = exact.t
            self._is_validation = np.arange(SHAPE_ROWS) >= SHAPE_ROWS // 2

    @property
    def is_full(self) -> bool:
        """Whether there is no room for another point."""
        return len(self._t) >= MAX_ROWS

    def split(self, noise: float) -> Split:
        """Return copies of the training rows and of the validation rows, with this much `noise`."""
        X = self._with_noise(noise)
        is_training = ~self._is_validation
        return Split(
            training=shapes.in_the_plane(X[is_training], self._t[is_training]),
            validation=shapes.in_the_plane(X[self._is_validation], self._t[self._is_validation]),
        )

    def draw(self, position: Array, t: float, new_stroke: bool) -> None:
        """Add a point, if there is room for it.

        Parameters
        ----------
        position : array of shape (2,)
            Its place in the plane.
        t : float
            Its target, +1 or -1.
        new_stroke : bool
            Whether the pointer has just gone down. Within a stroke, a point is left out if it is
            closer than `SPACING` to the last one.
        """
        is_too_close = not new_stroke and np.linalg.norm(position - self._last_drawn) < SPACING
        if self.is_full or is_too_close:
            return
        self._drawn_count += 1
        self._last_drawn = position
        is_validation = self._drawn_count % VALIDATION_EVERY == 0
        self._places = np.vstack([self._places, position])
        self._shifts = np.vstack([self._shifts, np.zeros(2)])
        self._t = np.append(self._t, t)
        self._is_validation = np.append(self._is_validation, is_validation)

    def erase(self, position: Array, noise: float) -> None:
        """Remove the points that lie near `position` when they are shown with this much `noise`."""
        distances = np.linalg.norm(self._with_noise(noise) - position, axis=1)
        is_kept = distances > ERASER_RADIUS
        self._places = self._places[is_kept]
        self._shifts = self._shifts[is_kept]
        self._t = self._t[is_kept]
        self._is_validation = self._is_validation[is_kept]

    def _with_noise(self, noise: float) -> Array:
        return self._places + noise * self._shifts
