"""Random arguments for the exercises, rounded so that a learner can redo a trial by hand."""

from typing import Any

import numpy as np

from helpers.arrays import Array


def numbers(rng: np.random.Generator, low: float, high: float, *shape: int) -> Array:
    """Return uniform random numbers, rounded to one decimal place.

    Parameters
    ----------
    rng : Generator
        The source of random numbers.
    low, high : float
        The ends of their range.
    *shape : int
        The length of each axis. Without any, the result is one number.
    """
    return rng.uniform(low, high, shape).round(1)


def targets(rng: np.random.Generator, rows: int) -> Array:
    """Draw a target of -1 or +1 from `rng` for each of so many `rows`."""
    return rng.choice([-1.0, 1.0], rows)


def weights(rng: np.random.Generator) -> dict[str, Any]:
    """Draw the two weights "w" and the bias "b" of a neuron from `rng`.

    They are small, so that tanh is not flat and mistakes show; and never 0, which would hide some.
    """
    sizes = numbers(rng, 0.1, 0.6, 3)
    signs = targets(rng, 3)
    w1, w2, b = (sizes * signs).tolist()
    return {"w": np.array([w1, w2]), "b": b}


def one_animal(rng: np.random.Generator) -> dict[str, Any]:
    """Draw a neuron's "w" and "b", and one animal's features "x" and target "t", from `rng`."""
    return {**weights(rng), "x": numbers(rng, 0.2, 3, 2), "t": _one_target(rng)}


def several_animals(rng: np.random.Generator) -> dict[str, Any]:
    """Draw a neuron's "w" and "b", and the "X" and "t" of three to five animals, from `rng`."""
    rows = int(rng.integers(3, 6))
    return {**weights(rng), "X": numbers(rng, 0.2, 3, rows, 2), "t": targets(rng, rows)}


def rate(rng: np.random.Generator) -> dict[str, Any]:
    """Draw a learning rate "eta" from `rng`."""
    return {"eta": float(numbers(rng, 0.1, 0.5))}


def activation_and_target(rng: np.random.Generator) -> dict[str, Any]:
    """Draw an activation "a" and a target "t" from `rng`."""
    return {"a": float(numbers(rng, -0.9, 0.9)), "t": _one_target(rng)}


def named(rng: np.random.Generator, **ranges: tuple[float, float]) -> dict[str, Any]:
    """Draw one number from `rng` for each of the `ranges`, which are given as name=(low, high)."""
    return {name: float(numbers(rng, low, high)) for name, (low, high) in ranges.items()}


def _one_target(rng: np.random.Generator) -> float:
    return float(targets(rng, 1)[0])
