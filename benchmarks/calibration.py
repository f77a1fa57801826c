"""Do the cuts and the confidence intervals keep their word, on tables such as a class has?

    python -m benchmarks.calibration [TABLES [FIRST_SEED]]

Each table is invented: 30 to 3,000 rows, 1 to 50 % signal, and 2 to 50 features of which most are
useless. Every fourth is pure noise. The truth comes from 4,000 new rows of each class.
"""

import sys

import pandas as pd
from threadpoolctl import threadpool_limits

from tests.evaluation.simulation import random_setting, simulate


def summary(results: pd.DataFrame) -> pd.Series:
    is_noise = results.is_noise
    figures = {
        "tables": len(results),
        "alpha": results.alpha.mean(),
        "alpha expected": results.expected_alpha.mean(),
        "alpha within error": results.alpha_is_plausible.mean(),
        "efficiency": results.efficiency.mean(),
        "efficiency expected": results.expected_efficiency.mean(),
        "efficiency within error": results.efficiency_is_plausible.mean(),
        "noise AUC": results.test_auc[is_noise].mean(),
        "true AUC": results.true_auc[~is_noise].mean(),
    }
    covered = results.filter(like="covers").astype(float).mean()
    return pd.concat([pd.Series(figures), covered])


def main(tables: int = 200, first_seed: int = 0) -> None:
    rows = []
    with threadpool_limits(1):
        for seed in range(first_seed, first_seed + tables):
            rows += simulate(random_setting(seed), seed)
    results = pd.DataFrame(rows)
    sizes = pd.cut(results.rows, [0, 100, 500, 3000])
    shares = pd.cut(results.share, [0, 0.05, 0.25, 0.5])
    for groups in (results.method, sizes, shares):
        table = {name: summary(part) for name, part in results.groupby(groups, observed=True)}
        print(pd.DataFrame(table).round(3).to_string(), end="\n\n")
    print(f"The largest α reached is {results.alpha.max():.2f}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
