"""The playground's points: a shape, and what the learner has drawn on it or erased."""

import numpy as np

from helpers.arrays import Array
from helpers.datasets import shapes
from helpers.datasets.dataset import Dataset

ROWS, MAX_ROWS = 400, 1000
SPACING, ERASER_RADIUS = 0.15, 0.3
HELD_OUT_EVERY = 4  # of the points that are drawn


class Sketch:
    """`shape` may be None, for an empty plane. Noise moves only the shape's own points."""

    def __init__(self, shape: str | None) -> None:
        plain, noisy = (shapes.draw(shape or "blobs", rows=ROWS, noise=noise) for noise in (0, 1))
        held_out = np.arange(ROWS) >= ROWS // 2
        # A row is (x₁, x₂, the shift of each for a noise of 1, t, whether it is held out).
        self._rows = np.column_stack([plain.X, noisy.X - plain.X, plain.t, held_out])
        self._rows = self._rows[: ROWS if shape else 0]
        self._drawn, self._last = 0, np.full(2, np.inf)

    @property
    def is_full(self) -> bool:
        return len(self._rows) >= MAX_ROWS

    def split(self, noise: float) -> tuple[Dataset, Dataset]:
        """Training rows and validation rows."""
        X, t, held_out = self._places(noise), self._rows[:, 4], self._rows[:, 5] > 0
        return shapes.in_the_plane(X[~held_out], t[~held_out]), shapes.in_the_plane(
            X[held_out], t[held_out]
        )

    def draw(self, position: Array, t: float, new_stroke: bool) -> None:
        if not self.is_full and (new_stroke or np.linalg.norm(position - self._last) >= SPACING):
            self._drawn, self._last = self._drawn + 1, position
            row = [*position, 0, 0, t, self._drawn % HELD_OUT_EVERY == 0]
            self._rows = np.vstack([self._rows, row])

    def erase(self, position: Array, noise: float) -> None:
        distances = np.linalg.norm(self._places(noise) - position, axis=1)
        self._rows = self._rows[distances > ERASER_RADIUS]

    def _places(self, noise: float) -> Array:
        return np.asarray(self._rows[:, :2] + noise * self._rows[:, 2:4])
