"""Recall in a Hopfield net, beside a plain loop: `python -m benchmarks.recurrent`."""

import numpy as np
from threadpoolctl import threadpool_limits

import helpers
from benchmarks.training import best_times
from helpers.arrays import Array


def course(patterns: Array, cues: Array) -> None:
    assert np.mean(helpers.Hopfield().fit(patterns).recall(cues) == patterns) > 0.999


def plain_sweeps(patterns: Array, cues: Array) -> None:
    """Visit every neuron in turn, until a whole sweep changes nothing."""
    w = patterns.T @ patterns - len(patterns) * np.eye(patterns.shape[1])
    for state in cues.copy():
        before = None
        while not np.array_equal(before, state):
            before = state.copy()
            for i in range(len(state)):
                z = w[i] @ state
                if z != 0:
                    state[i] = np.sign(z)


def main() -> None:
    rng = np.random.default_rng(0)
    for neurons, count in ((100, 5), (1000, 50), (4000, 200)):
        patterns = rng.choice([-1.0, 1.0], (count, neurons))
        cues = patterns * rng.choice([-1, 1], patterns.shape, p=[0.1, 0.9])
        with threadpool_limits(1):
            ours, plain = best_times([course, plain_sweeps], patterns, cues, repeats=3)
        print(
            f"{neurons:,} neurons, {count} patterns: {ours:.1f} ms, {plain / ours:.1f}x", flush=True
        )


if __name__ == "__main__":
    main()
