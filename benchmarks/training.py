"""Training, beside scikit-learn and PyTorch, on one thread: `python -m benchmarks.training`."""

import argparse
import importlib.util
import time
import warnings
from collections.abc import Callable

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.peer_training import Workload, course, mlp_regressor, pytorch, sgd_regressor

WORKLOADS = (
    Workload(2, (), rows=40, epochs=100, batch_size=1),
    Workload(2, (8,), rows=200, epochs=1000, batch_size=200),
    Workload(10, (32, 32), rows=19_000, epochs=5, batch_size=200),
    Workload(2, (), rows=200, epochs=300, batch_size=200, runs=64),
    Workload(2, (8,), rows=200, epochs=300, batch_size=200, runs=64),
)
OTHER_SHAPES = (
    Workload(10, (32, 32), rows=19_000, epochs=5, batch_size=200, optimizer="adam"),
    Workload(30, (), rows=100_000, epochs=5, batch_size=200),
    Workload(8, (), rows=1_000, epochs=30, batch_size=50, runs=200),
    Workload(5, (6, 6, 6), rows=300, epochs=20, batch_size=10),
    Workload(50, (128, 128), rows=100_000, epochs=1, batch_size=256, optimizer="adam"),
    Workload(17, (13, 7), rows=3_333, epochs=12, batch_size=37),
    Workload(3, (100,), rows=750, epochs=200, batch_size=750, optimizer="adam"),
    Workload(200, (20,), rows=5_000, epochs=10, batch_size=64),
)


def with_ten_times_the_rows(workload: Workload) -> Workload:
    rows = 10 * workload.rows
    is_full_batch = workload.batch_size == workload.rows
    return workload._replace(rows=rows, batch_size=rows if is_full_batch else workload.batch_size)


TEN_TIMES_THE_ROWS = tuple(with_ten_times_the_rows(workload) for workload in WORKLOADS)


def best_times(
    runners: list[Callable[..., object]], *arguments: object, repeats: int = 5
) -> list[float]:
    """Call the runners in turn, several times over, and return each one's best time in ms."""
    times = np.empty((repeats, len(runners)))
    for repeat in range(repeats):
        for index, runner in enumerate(runners):
            start = time.perf_counter()
            runner(*arguments)
            times[repeat, index] = 1000 * (time.perf_counter() - start)
    return times.min(axis=0).tolist()


def peers_for(workload: Workload) -> list[Callable[..., object]]:
    peers = [mlp_regressor]
    if importlib.util.find_spec("torch"):
        peers.append(pytorch)
    if workload.batch_size == 1:
        peers.append(sgd_regressor)
    return peers


def time_workload(workload: Workload, rng: np.random.Generator) -> None:
    print(workload)
    X = rng.normal(size=(workload.rows, workload.features))
    t = np.sign(X.sum(axis=1) + rng.normal(size=workload.rows))
    peers = peers_for(workload)
    repeats = 2 if workload in TEN_TIMES_THE_ROWS else 5
    for dtype in (np.float64, np.float32):
        arguments = (X.astype(dtype), t.astype(dtype), workload)
        with threadpool_limits(1):
            ours, *theirs = best_times([course, *peers], *arguments, repeats=repeats)
        ratios = [
            f"{peer.__name__} {peer_time / ours:.2f}x"
            for peer, peer_time in zip(peers, theirs, strict=True)
        ]
        print(f"  {dtype.__name__}: {ours:.0f} ms;", ", ".join(ratios), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--all", action="store_true", help="add other shapes, and ten times the rows"
    )
    workloads = WORKLOADS
    if parser.parse_args().all:
        workloads += OTHER_SHAPES + TEN_TIMES_THE_ROWS
    warnings.filterwarnings("ignore", "Stochastic Optimizer: Maximum iterations")
    rng = np.random.default_rng(0)
    for workload in workloads:
        time_workload(workload, rng)


if __name__ == "__main__":
    main()
