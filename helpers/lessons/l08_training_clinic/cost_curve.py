"""An invented cost of one weight, with a plateau, a poor minimum, a ravine and a sharp minimum."""

import numpy as np

from helpers.arrays import Array

MAX_WEIGHT = 10.0  # the curve is shown from w = 0 to here
PLATEAU_END = 1.8

# The curve is a gently tilted line, less four bell-shaped pits. The first is the poor minimum, the
# second is the ravine, and the last two together are the sharp minimum.
TILT = 0.012
PIT_CENTRES = np.array([3.2, 5.6, 8.2, 8.2])
PIT_WIDTHS = np.array([0.5, 0.27, 0.7, 0.07])
PIT_DEPTHS = np.array([0.3, 0.7, 0.45, 0.45])


def cost(w: Array) -> Array:
    """Return the cost at each of the weights `w`."""
    pits = _pits(_offsets(w))
    return np.asarray(1.1 - TILT * w - pits.sum(axis=-1))


def slope(w: Array) -> Array:
    """Return the derivative of the cost at each of the weights `w`."""
    offsets = _offsets(w)
    pit_slopes = _pits(offsets) * offsets / PIT_WIDTHS
    return np.asarray(pit_slopes.sum(axis=-1) - TILT)


def _offsets(w: Array) -> Array:
    """Return how many widths `w` lies from each pit's centre, along a new last axis."""
    return np.asarray((w[..., np.newaxis] - PIT_CENTRES) / PIT_WIDTHS)


def _pits(offsets: Array) -> Array:
    return np.asarray(PIT_DEPTHS * np.exp(-(offsets**2) / 2))
