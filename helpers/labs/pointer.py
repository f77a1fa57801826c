"""A press or a drag on a picture, by mouse, finger or keyboard."""

from typing import Any, NamedTuple, Self

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array

REACH = 0.05  # of the axes' size: about a fingertip


class Pointer(NamedTuple):
    """Where the learner points, as a handler of `Lab.on_pointer` gets it.

    Attributes
    ----------
    position : array of shape (2,)
        The place in the units of the axes. It never lies beyond their limits.
    pressed : bool
        True as the pointer goes down, and False while it drags.
    inside : bool
        Whether the pointer is really inside the axes. If not, `position` is on their edge.
    axes : Axes
        The picture that it points at.
    """

    position: Array
    pressed: bool
    inside: bool
    axes: Axes

    @classmethod
    def from_request(cls, request: dict[str, Any], axes: Axes) -> Self:
        """Return the pointer that the browser reports.

        Parameters
        ----------
        request : dict
            Its "x" and "y" are fractions of the picture, from the top left corner. Its "phase" is
            "down" or "move".
        axes : Axes
            The axes in that picture.
        """
        pixel = axes.figure.transFigure.transform((request["x"], 1 - request["y"]))
        fractions = axes.transAxes.inverted().transform(pixel)
        clipped = fractions.clip(0, 1)
        clipped_pixel = axes.transAxes.transform(clipped)
        return cls(
            position=axes.transData.inverted().transform(clipped_pixel),
            pressed=request["phase"] == "down",
            inside=bool((clipped == fractions).all()),
            axes=axes,
        )

    def nearest(self, points: Array) -> int | None:
        """Return the row of `points` that lies under the pointer, or None if none is in reach."""
        if len(points) == 0:
            return None
        to_fractions = (self.axes.transData - self.axes.transAxes).transform
        distances = np.linalg.norm(to_fractions(points) - to_fractions(self.position), axis=1)
        return int(distances.argmin()) if distances.min() < REACH else None
