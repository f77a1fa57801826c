"""Invented points in a plane, in shapes that a straight line cannot always separate."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import N_, _, with_thousands

REACH = 3.0  # without noise, both coordinates stay within ±REACH
MAX_ROWS = 1_000_000

# A shape's function takes the targets t, and two random numbers u and v from 0 to 1 for each row.
# It returns the points as complex numbers x₁ + i·x₂, so radius·exp(i·angle) is a point, too.


def _blobs(t: Array, u: Array, v: Array) -> Any:
    centre = 1.2 * t * (1 + 1j)
    radius = 1.2 * np.sqrt(u)  # the root spreads the points evenly over a disc
    return centre + radius * np.exp(2j * np.pi * v)


def _xor(t: Array, u: Array, v: Array) -> Any:
    # Each class takes turns between its two opposite quadrants.
    side = np.where(np.arange(len(t)) % 4 < 2, 1, -1)
    across = 0.25 + 2.45 * u
    up = 0.25 + 2.45 * v
    return side * (across - 1j * t * up)


def _rings(t: Array, u: Array, v: Array) -> Any:
    radius = np.where(t > 0, 1.2 * np.sqrt(u), 1.9 + 0.8 * u)
    return radius * np.exp(2j * np.pi * v)


def _moons(t: Array, u: Array, v: Array) -> Any:
    radius = 1.6 + 0.3 * v
    upper_moon = radius * np.exp(1j * np.pi * u) - 0.85 - 0.45j
    return t * upper_moon  # t = -1 turns it by 180°


def _spirals(t: Array, u: Array, v: Array) -> Any:
    along = 0.1 + 0.9 * u**0.7  # more points further out, where a turn is longer
    return t * 2.8 * along * np.exp(3.5j * np.pi * along)


class Shape(NamedTuple):
    """A shape's `label` for a menu, and the function that gives its `points` without noise."""

    label: str
    points: Callable[[Array, Array, Array], Any]


SHAPES = {
    "blobs": Shape(N_("blobs"), _blobs),
    "xor": Shape(N_("XOR"), _xor),
    "rings": Shape(N_("rings"), _rings),
    "moons": Shape(N_("moons"), _moons),
    "spirals": Shape(N_("spirals"), _spirals),
}


def draw(name: str, *, rows: int = 200, noise: float = 0.1, seed: int | None = 0) -> Dataset:
    """Return random points in one of the shapes. The classes take turns.

    Parameters
    ----------
    name : str
        A key of `SHAPES`.
    rows : int
        The number of points, from 2 to a million.
    noise : float
        The standard deviation of a Gaussian that is added to each coordinate, from 0 up.
    seed : int or None
        Fixes the points. With the same seed, more rows only add to the points, and more noise
        only moves them further.
    """
    t = alternating_targets(rows)
    if not (isinstance(noise, Real) and 0 <= noise < np.inf):
        message = _("noise must be a number from 0 up, but is {value!r}.")
        raise ValueError(message.format(value=noise))
    shape_rng, noise_rng = np.random.default_rng(seed).spawn(2)
    u, v = shape_rng.random((rows, 2)).T
    points = SHAPES[name].points(t, u, v)
    X = np.column_stack([points.real, points.imag]) + noise * noise_rng.normal(size=(rows, 2))
    return in_the_plane(X, t)


def alternating_targets(rows: int) -> Array:
    """Return the targets +1, -1, +1, ... for so many `rows`, from 2 to a million."""
    if not (isinstance(rows, Integral) and 2 <= rows <= MAX_ROWS):
        message = _("rows must be a whole number from 2 to {most}, but is {rows!r}.")
        raise ValueError(message.format(most=with_thousands(MAX_ROWS), rows=rows))
    return np.where(np.arange(rows) % 2 == 0, 1.0, -1.0)


def switches() -> Dataset:
    """Return XOR in four rows: the light is on if the two switches differ."""
    X = np.array([[-1.0, -1], [-1, 1], [1, -1], [1, 1]])
    x1, x2 = X.T
    t = np.where(x1 != x2, 1.0, -1.0)
    return replace(
        in_the_plane(X, t),
        feature_labels=[_("switch x₁"), _("switch x₂")],
        extent=np.array([[-1.5, -1.5], [1.5, 1.5]]),
        signal=_("light on"),
        background=_("light off"),
    )


def in_the_plane(X: Array, t: Array) -> Dataset:
    """Return invented points as a data set, from their two features `X` and their targets `t`."""
    return Dataset(
        X=X,
        t=t,
        feature_names=["x1", "x2"],
        feature_labels=[_("feature x₁"), _("feature x₂")],
        extent=np.array([[-REACH, -REACH], [REACH, REACH]]),
        row_names=[str(row + 1) for row in range(len(t))],
        signal="t = +1",
        background="t = −1",
        notes=[_("The points are invented, not measured.")],
    )
