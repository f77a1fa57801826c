"""Invented points in a plane, in shapes that a straight line cannot always separate."""

from collections.abc import Callable
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

import numpy as np

from helpers.arrays import Array
from helpers.datasets.dataset import Dataset
from helpers.language import N_, _, with_thousands

REACH = 3.0  # without noise, both coordinates stay within ±REACH
MAX_ROWS = 1_000_000

# From the targets and two uniform numbers for each row, to points x₁ + i·x₂.
Shape = Callable[[Array, Array, Array], Any]


def _blobs(t: Array, u: Array, v: Array) -> Any:
    return 1.2 * t * (1 + 1j) + 1.2 * np.sqrt(u) * np.exp(2j * np.pi * v)


def _xor(t: Array, u: Array, v: Array) -> Any:
    side = np.where(np.arange(len(t)) % 4 < 2, 1, -1)
    return side * (0.25 + 2.45 * u - 1j * t * (0.25 + 2.45 * v))


def _rings(t: Array, u: Array, v: Array) -> Any:
    return np.where(t > 0, 1.2 * np.sqrt(u), 1.9 + 0.8 * u) * np.exp(2j * np.pi * v)


def _moons(t: Array, u: Array, v: Array) -> Any:
    return t * ((1.6 + 0.3 * v) * np.exp(1j * np.pi * u) - 0.85 - 0.45j)


def _spirals(t: Array, u: Array, v: Array) -> Any:
    along = 0.1 + 0.9 * u**0.7  # more points further out, where a turn is longer
    return t * 2.8 * along * np.exp(3.5j * np.pi * along)


SHAPES: dict[str, tuple[str, Shape]] = {
    "blobs": (N_("blobs"), _blobs),
    "xor": (N_("XOR"), _xor),
    "rings": (N_("rings"), _rings),
    "moons": (N_("moons"), _moons),
    "spirals": (N_("spirals"), _spirals),
}


def draw(name: str, *, rows: int = 200, noise: float = 0.1, seed: int | None = 0) -> Dataset:
    """The classes take turns. `noise` is the deviation of a Gaussian added to each coordinate.

    With the same seed, more rows only add to the points, and more noise only moves them further.
    """
    t = taking_turns(rows)
    if not (isinstance(noise, Real) and 0 <= noise < np.inf):
        raise ValueError(
            _("noise must be a number from 0 up, but is {value!r}.").format(value=noise)
        )
    places, shifts = np.random.default_rng(seed).spawn(2)
    points = SHAPES[name][1](t, *places.random((rows, 2)).T)
    X = np.column_stack([points.real, points.imag]) + noise * shifts.normal(size=(rows, 2))
    return in_the_plane(X, t)


def taking_turns(rows: int) -> Array:
    """The targets +1, -1, +1, ..."""
    if not (isinstance(rows, Integral) and 2 <= rows <= MAX_ROWS):
        message = _("rows must be a whole number from 2 to {most}, but is {rows!r}.")
        raise ValueError(message.format(most=with_thousands(MAX_ROWS), rows=rows))
    return np.where(np.arange(rows) % 2, -1.0, 1.0)


def switches() -> Dataset:
    """XOR in four rows: the light is on if the two switches differ."""
    X = np.array([[-1.0, -1], [-1, 1], [1, -1], [1, 1]])
    return replace(
        in_the_plane(X, -X[:, 0] * X[:, 1]),
        feature_labels=[_("switch x₁"), _("switch x₂")],
        extent=np.array([[-1.5, -1.5], [1.5, 1.5]]),
        signal=_("light on"),
        background=_("light off"),
    )


def in_the_plane(X: Array, t: Array) -> Dataset:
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
