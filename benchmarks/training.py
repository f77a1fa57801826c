"""Training a neuron, beside scikit-learn and PyTorch: `python -m benchmarks.training`.

All make the same number of updates on the same batches, on one thread. PyTorch is optional.
"""

import importlib.util
import time
import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

import helpers
from helpers.arrays import Array
from helpers.networks.neuron import with_ones
from helpers.networks.sweep import sweep


class Work(NamedTuple):
    rows: int
    features: int
    epochs: int
    batch_size: int
    rates: int = 1


WORKLOADS = (
    Work(40, 2, 100, 1),
    Work(2_000, 10, 5, 1),
    Work(100_000, 30, 5, 200),
    Work(40, 2, 300, 40, rates=64),
    Work(1_000, 8, 30, 50, rates=200),
)


def course(X: Array, t: Array, etas: Array, work: Work) -> None:
    sizes = {"epochs": work.epochs, "batch_size": work.batch_size}
    if work.rates > 1:
        sweep(etas, with_ones(X), t, **sizes)
    else:
        helpers.Neuron(learning_rate=etas[0], shuffle=False, standardize=False, **sizes).fit(X, t)


def mlp_regressor(X: Array, t: Array, etas: Array, work: Work) -> None:
    """No hidden layer. Its output has no tanh, which saves it a little work."""
    plain = {"solver": "sgd", "momentum": 0, "alpha": 0, "shuffle": False}
    sizes = {
        "max_iter": work.epochs,
        "n_iter_no_change": work.epochs,
        "batch_size": work.batch_size,
    }
    for eta in etas:
        MLPRegressor(hidden_layer_sizes=(), learning_rate_init=eta, **plain, **sizes).fit(X, t)


def sgd_regressor(X: Array, t: Array, etas: Array, work: Work) -> None:
    """Compiled, but linear and row by row only."""
    plain = {"learning_rate": "constant", "penalty": None, "shuffle": False, "tol": None}
    SGDRegressor(eta0=etas[0], max_iter=work.epochs, **plain).fit(X, t)


def pytorch(X: Array, t: Array, etas: Array, work: Work) -> None:
    """All rates stacked, with autograd and a hand-written step, which beats `torch.optim`."""
    import torch

    torch.set_num_threads(1)
    inputs, targets = torch.from_numpy(with_ones(X)), torch.from_numpy(t)
    rates = torch.tensor(etas[:, None], dtype=inputs.dtype)
    weights = torch.zeros((len(etas), inputs.shape[1]), dtype=inputs.dtype, requires_grad=True)
    batches = list(zip(inputs.split(work.batch_size), targets.split(work.batch_size), strict=True))
    for _epoch in range(work.epochs):
        for batch, wanted in batches:
            cost = ((wanted - torch.tanh(weights @ batch.T)) ** 2).sum() * (0.5 / len(wanted))
            (gradient,) = torch.autograd.grad(cost, weights)
            with torch.no_grad():
                weights -= rates * gradient


def best_times(runners: list[Callable[..., None]], *arguments: object) -> list[float]:
    """In ms: the best of five runs each, taking turns."""
    times = np.empty((5, len(runners)))
    for repeat, i in np.ndindex(times.shape):
        start = time.perf_counter()
        runners[i](*arguments)
        times[repeat, i] = 1000 * (time.perf_counter() - start)
    return times.min(axis=0).tolist()


def main() -> None:
    warnings.filterwarnings("ignore", "Stochastic Optimizer: Maximum iterations")
    rng = np.random.default_rng(0)
    for work in WORKLOADS:
        print(work)
        X = rng.normal(size=(work.rows, work.features))
        t = np.sign(X.sum(axis=1) + rng.normal(size=work.rows))
        peers = [mlp_regressor]
        peers += [pytorch] * bool(importlib.util.find_spec("torch"))
        peers += [sgd_regressor] * (work.batch_size == 1)
        for kind in (np.float64, np.float32):
            arguments = X.astype(kind), t.astype(kind), np.logspace(-2, -3, work.rates), work
            with threadpool_limits(1):
                ours, *theirs = best_times([course, *peers], *arguments)
            ratios = (f"{p.__name__} {ms / ours:.2f}x" for p, ms in zip(peers, theirs, strict=True))
            print(f"  {kind.__name__}: {ours:.0f} ms;", ", ".join(ratios), flush=True)


if __name__ == "__main__":
    main()
