"""The classifiers' AUC, beside the bound and their peers: `python -m benchmarks.quality`."""

import time
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import helpers
from helpers.datasets.densities import DISTRIBUTIONS
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.exact import Integral

SEEDS = range(10)


def gaps_to_the_bound() -> None:
    print("Bound - AUC with 2,000 training rows: median (worst) of ten samples")
    for name in DISTRIBUTIONS:
        known = helpers.distribution(name)
        integral = Integral(known, 150)
        bound = helpers.bound(known).auc
        gaps_by_method = {}
        for seed in SEEDS:
            X, t = known.draw(2000, seed)
            svms = {"SVM()": helpers.SVM(), "usual width": helpers.SVM(sigma="scale")}
            for method, model in (usual_methods(seed) | svms).items():
                scores = model.fit(X, t).decision_function(integral.places)
                gaps_by_method.setdefault(method, []).append(bound - integral.roc(scores).auc)
        cells = [
            f"{method} {np.median(gaps):.4f} ({max(gaps):.4f})"
            for method, gaps in gaps_by_method.items()
        ]
        print(f"  {name}, bound {bound:.3f}:", ", ".join(cells), flush=True)


def scores_of(model: Any, training: helpers.Dataset, test: helpers.Dataset) -> Any:
    if isinstance(model, helpers.Analysis):
        return model.fit(training).scores(test)
    return model.fit(training.X, training.t).predict_proba(test.X)[:, 1]


def report(models: dict[str, Any], splits: list[tuple[helpers.Dataset, helpers.Dataset]]) -> None:
    for name, model in models.items():
        start = time.perf_counter()
        aucs = [helpers.auc(test.t, scores_of(model, training, test)) for training, test in splits]
        seconds = (time.perf_counter() - start) / len(splits)
        spread = f"{min(aucs):.4f} to {max(aucs):.4f}"
        print(f"  {name:18} {np.mean(aucs):.4f} ({spread}), {seconds:.2f} s", flush=True)


def nets(stops_early: bool = True) -> dict[str, Any]:
    peer = make_pipeline(
        StandardScaler(), MLPClassifier(early_stopping=stops_early, random_state=0)
    )
    return {"MLP()": helpers.Analysis(helpers.MLP()), "MLPClassifier": peer}


def main() -> None:
    gaps_to_the_bound()
    magic = helpers.load("magic")
    rings = helpers.distribution("rings")
    print("AUC on MAGIC, five splits with a third held out")
    others = {
        "committee, ranks": helpers.Analysis(helpers.Committee(), rank_normalize=True),
        "gradient boosting": HistGradientBoostingClassifier(random_state=0),
        "random forest": RandomForestClassifier(300, random_state=0),
    }
    report(nets() | others, [magic.split(seed=seed) for seed in SEEDS[:5]])
    print("AUC from 100 rows of MAGIC, ten splits")
    small = [magic.split(1 - 100 / len(magic.t), seed) for seed in SEEDS]
    report(nets(stops_early=False), small)  # on so few rows, the peer would stop at once
    print("AUC from 100,000 rows of the rings")
    report(nets(), [(rings.sample(100_000), rings.sample(100_000, seed=1))])


if __name__ == "__main__":
    main()
