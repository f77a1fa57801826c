"""Run every method on an invented table, and hold what it promises against the truth."""

from typing import NamedTuple

import numpy as np
from scipy.stats import beta
from sklearn.metrics import roc_auc_score

import helpers
from helpers.evaluation.comparison import split, usual_methods
from helpers.evaluation.intervals import share_interval
from helpers.evaluation.trial import Trial
from helpers.work import finish

ALPHA = 0.05
EFFICIENCY = 0.9
NEW_ROWS = 4000  # of each class


class Setting(NamedTuple):
    rows: int
    share: float
    features: int
    useful: int
    shift: float

    def draw(self, signal, background, rng):
        t = np.repeat([1.0, -1.0], [signal, background])
        X = rng.normal(size=(len(t), self.features))
        X[:signal, : self.useful] += self.shift
        return as_dataset(X, t)

    def table(self, rng):
        signal = max(3, round(self.share * self.rows))
        return self.draw(signal, self.rows - signal, rng)


def as_dataset(X, t):
    names = [f"x{k}" for k in range(X.shape[1])]
    extent = np.array([X.min(axis=0), X.max(axis=0)])
    row_names = list(map(str, range(len(t))))
    return helpers.Dataset(
        X=X,
        t=t,
        feature_names=names,
        feature_labels=names,
        extent=extent,
        row_names=row_names,
        signal="signal",
        background="background",
        notes=[],
    )


def random_setting(seed, most_rows=3000):
    rng = np.random.default_rng([seed, 1])
    rows, share, features = np.exp(rng.uniform(np.log([30, 0.01, 2]), np.log([most_rows, 0.5, 50])))
    useful = max(1, int(features / 4))
    distance = 0 if seed % 4 == 0 else rng.uniform(0.7, 3.5)
    return Setting(round(rows), share, round(features), useful, distance / useful**0.5)


def ideal_share_kept(asked, rows):
    """What a cut at a quantile of so many independent scores keeps: a Beta distribution."""
    rank = np.clip(asked * (rows + 1), 1, rows)
    return beta(rank, rows + 1 - rank)


def is_plausible(reached, ideal):
    low, high = ideal.ppf([0.005, 0.995])
    return bool(low <= reached <= high)


def simulate(setting, seed, methods=None):
    rng = np.random.default_rng(seed)
    training, test = split(setting.table(rng), 1 / 3, seed)
    new = setting.draw(NEW_ROWS, NEW_ROWS, rng)
    results = []
    for name, model in (methods or usual_methods(seed)).items():
        trial = finish(Trial.run(model, training, test, seed=seed))
        facts = {"method": name, "is_noise": setting.shift == 0, **setting._asdict()}
        results.append(facts | judge(trial, new))
    return results


def judge(trial, new):
    validation = trial.validation
    t, scores = trial.on_test
    new_scores = trial.analysis.scores(new.X)
    true_auc = roc_auc_score(new.t, new_scores)
    row = trial.row(())
    low, high = helpers.auc_interval(t, scores)
    is_within = abs(row["auc"] - true_auc) <= 1.96 * row["auc_error"]
    result = {
        "test_auc": row["auc"],
        "true_auc": true_auc,
        "AUC interval covers": low <= true_auc <= high,
        "AUC ± 1.96 errors covers": np.nan if np.isnan(row["auc_error"]) else is_within,
    }
    working_points = {
        "alpha": (-1, ALPHA, validation.cut_for_alpha(ALPHA)),
        "efficiency": (1, EFFICIENCY, validation.cut_for_efficiency(EFFICIENCY)),
    }
    for name, (target, asked, cut) in working_points.items():
        reached = np.mean(new_scores[new.t == target] > cut)
        ideal = ideal_share_kept(asked, np.sum(validation.t == target))
        low, high = share_interval(np.sum(scores[t == target] > cut), np.sum(t == target))
        result[name] = reached
        result[f"expected_{name}"] = ideal.mean()
        result[f"{name}_is_plausible"] = is_plausible(reached, ideal)
        result[f"{name} interval covers"] = low <= reached <= high
    return result
