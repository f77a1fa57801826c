"""A press or a drag on a picture, by mouse, finger or keyboard."""

from typing import Any, NamedTuple, Self

import numpy as np
from matplotlib.axes import Axes

from helpers.arrays import Array

REACH = 0.05  # of the axes' size: about a fingertip


class Pointer(NamedTuple):
    position: Array  # in the units of the axes, and within their limits
    pressed: bool  # True as the pointer goes down, False while it drags
    inside: bool
    axes: Axes

    @classmethod
    def from_request(cls, request: dict[str, Any], axes: Axes) -> Self:
        """The browser measures in shares of the picture, from its top left corner."""
        pixel = axes.figure.transFigure.transform((request["x"], 1 - request["y"]))
        shares = axes.transAxes.inverted().transform(pixel)
        within = shares.clip(0, 1)
        position = axes.transData.inverted().transform(axes.transAxes.transform(within))
        return cls(position, request["phase"] == "down", bool((within == shares).all()), axes)

    def nearest(self, points: Array) -> int | None:
        """The row of the point under the pointer, if there is one."""
        if len(points) == 0:
            return None
        to_shares = (self.axes.transData - self.axes.transAxes).transform
        distances = np.linalg.norm(to_shares(points) - to_shares(self.position), axis=1)
        return int(distances.argmin()) if distances.min() < REACH else None
