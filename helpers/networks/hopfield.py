"""The formulas of a Hopfield net. A state `s` has an entry of -1 or +1 for each neuron."""

from collections.abc import Iterator

import numpy as np

from helpers.arrays import Array


def hebb(patterns: Array) -> Array:
    """Return the weights wᵢⱼ = Σ pᵢpⱼ, summed over the rows of `patterns`.

    They are whole numbers, so a net input that should be 0 is exactly 0.
    """
    w = patterns.T @ patterns
    np.fill_diagonal(w, 0)
    return w.T  # the same numbers, stored so that a column is quick to read


def energy(w: Array, s: Array) -> Array:
    """Return -½ Σ wᵢⱼsᵢsⱼ for the weights `w`, and a state `s` or each state in a stack."""
    return -0.5 * ((s @ w) * s).sum(axis=-1)


def one_at_a_time(w: Array, s: Array, rng: np.random.Generator) -> Iterator[Array]:
    """Flip one unstable neuron after the other, and yield the state after each flip.

    Parameters
    ----------
    w : array of shape (neurons, neurons)
        The weights.
    s : array of shape (neurons,)
        The first state. A neuron is unstable if its sign differs from that of its net
        input.
    rng : numpy.random.Generator
        Chooses among the unstable neurons.
    """
    z = w @ s
    while True:
        unstable = np.flatnonzero(s * z < 0)
        if len(unstable) == 0:
            return
        i = unstable[rng.integers(len(unstable))]
        s = s.copy()
        s[i] = -s[i]
        z += 2 * s[i] * w[:, i]
        yield s


def all_at_once(w: Array, s: Array) -> Iterator[Array]:
    """Flip all unstable neurons of the state `s` at once, and yield the state after each round.

    Even with symmetric weights `w`, this may go on for ever.
    """
    while True:
        is_unstable = s * (w @ s) < 0
        if not is_unstable.any():
            return
        s = np.where(is_unstable, -s, s)
        yield s
