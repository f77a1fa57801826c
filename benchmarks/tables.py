"""Reading a learner's table, and comparing the methods on it: `python -m benchmarks.tables`."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import helpers
from benchmarks.training import best_times

STYLES = {"CSV": {}, "German CSV": {"sep": ";", "decimal": ","}}


def invented_table(rows: int) -> pd.DataFrame:
    """Return nine columns of numbers with a few gaps, one of words, and a label."""
    rng = np.random.default_rng(0)
    X, t = helpers.distribution("unequal").draw(rows)
    useless = 50 * rng.normal(size=(rows, 7))
    frame = pd.DataFrame(np.hstack([X, useless]).round(4)).add_prefix("x")
    frame = frame.mask(rng.random(frame.shape) < 0.01)
    return frame.assign(
        place=rng.choice(["Nord", "Süd", "West"], rows), kind=np.where(t > 0, "ja", "nein")
    )


def report(name: str, path: Path, peer: Callable[[Path], object]) -> None:
    ours, theirs = best_times([partial(helpers.read_table, label="kind"), peer], path, repeats=2)
    tracemalloc.start()
    helpers.read_table(path, "kind")
    _current, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    size = path.stat().st_size
    print(
        f"{name}, {size / 1e6:.1f} MB: {ours / 1000:.2f} s, {ours / theirs:.1f}x pandas' time; "
        f"{peak / 1e6:.0f} MB at most",
        flush=True,
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "t.csv")
        workbook = Path(folder, "t.xlsx")
        for rows in (200_000, 20_000):
            for name, style in STYLES.items():
                invented_table(rows).to_csv(path, index=False, **style)
                report(f"{name}, {rows:,} rows", path, partial(pd.read_csv, **style))
        # The rest uses the last and smaller size.
        invented_table(rows).to_excel(workbook, index=False)
        report(f"xlsx, {rows:,} rows", workbook, pd.read_excel)
        start = time.perf_counter()
        helpers.compare(helpers.read_table(path, "kind"))
        print(f"compare, {rows:,} rows: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
