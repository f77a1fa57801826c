"""Cuts and intervals keep their word. `benchmarks.calibration` runs the same on more tables."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binom, binomtest, norm

import helpers
from helpers import MLP, SVM, Analysis, Fisher, compare
from helpers.evaluation.comparison import usual_methods
from helpers.evaluation.intervals import share_interval
from helpers.evaluation.trial import Trial
from helpers.work import finish
from tests.evaluation.simulation import (
    ALPHA,
    EFFICIENCY,
    Setting,
    as_dataset,
    random_setting,
    simulate,
)


def test_on_tables_such_as_a_class_has():
    tables = [simulate(random_setting(seed, most_rows=400), seed) for seed in range(16)]
    results = pd.DataFrame([row for table in tables for row in table])
    assert results.alpha.mean() == pytest.approx(ALPHA, abs=0.025)
    assert results.efficiency.mean() == pytest.approx(EFFICIENCY, abs=0.08)
    assert (results.filter(like="covers").astype(float).mean() >= 0.9).all()
    assert results.true_auc[results.is_noise].mean() == pytest.approx(0.5, abs=0.01)


def test_a_cut_fits_the_final_models_scale(rng):
    setting = Setting(rows=150, share=0.36, features=10, useful=10, shift=0.6)
    methods = {"tuned": usual_methods()["SVM"], "flat": SVM(C=0.01, sigma=20, balanced=True)}
    for result in simulate(setting, int(rng.integers(1000)), methods):
        assert result["alpha_is_plausible"] and result["efficiency_is_plausible"]


def test_rows_that_share_a_score_do_not_break_the_promise(rng):
    t = np.repeat([1.0, -1.0], 100)
    X = (rng.random((200, 1)) < np.where(t > 0, 0.7, 0.3)[:, np.newaxis]).astype(float)
    data = as_dataset(X, t)
    strict = Analysis(Fisher(), alpha=0.1).fit(data).apply(data)
    loose = Analysis(Fisher(), efficiency=0.9).fit(data).apply(data)
    assert (strict.verdict == "background").all() and (loose.verdict == "signal").all()


@pytest.mark.parametrize(
    "setting", [Setting(1500, 0.03, 10, 3, 1.1), Setting(1470, 0.16, 30, 5, 0.55)]
)
def test_methods_of_like_auc_keep_like_shares_of_a_rare_signal(setting):
    rng = np.random.default_rng(0)
    training = setting.table(rng)
    new = setting.draw(2000, 2000, rng)
    kept = {}
    for name in ("Fisher", "Neuron", "SVM", "MLP", "RBFNetwork"):
        analysis = Analysis(getattr(helpers, name)()).fit(training)
        kept[name] = np.mean(analysis.apply(new).verdict[new.t > 0] == "signal")
        assert np.mean(analysis.model_.predict(new.X)[new.t > 0] > 0) > 0.5
    assert min(kept.values()) > kept["Fisher"] - 0.15, kept


def test_thinning_keeps_the_rare_class(rng):
    setting = Setting(rows=40_000, share=0.0015, features=2, useful=2, shift=2)
    data = setting.table(rng)
    used = finish(Trial.run(SVM(kernel="linear"), data, data)).training
    assert (np.sum(used.t > 0), len(used.t)) == (60, 6000)


def test_copies_do_not_leak(rng):
    X = rng.normal(size=(200, 8))
    t = rng.permutation(np.repeat([1.0, -1.0], 100))
    data = as_dataset(np.vstack([X, X]), np.tile(t, 2))
    training, test = data.split()
    assert not set(training.X[:, 0]) & set(test.X[:, 0])
    memory = helpers.LikelihoodRatio()
    result = compare(data, methods={"memory": memory}).loc["memory"]
    assert abs(result.auc - 0.5) < 3 * result.auc_error
    assert result.auc_error == pytest.approx((2 / 12 / 33) ** 0.5, rel=0.15)  # 33 of each class
    assert helpers.cross_validate(memory, data.X, data.t).mean() < 0.65


def test_equal_rows_of_a_few_yes_or_no_features_are_no_copies(rng):
    X = rng.integers(2, size=(300, 3)).astype(float)
    t = np.where(rng.random(300) < 0.2 + 0.2 * X.sum(axis=1), 1.0, -1.0)
    distinct = as_dataset(rng.normal(size=(300, 3)), t)
    assert as_dataset(X, t).split()[1].row_names == distinct.split()[1].row_names


def test_two_wild_cells_do_not_spoil_any_method():
    clean = Setting(600, 0.5, 2, 1, 1.8).table(np.random.default_rng(0))
    X = clean.X.copy()
    X[[int(name) for name in clean.split()[0].row_names[:2]], 0] = 1e6
    spoilt = compare(as_dataset(X, clean.t))
    assert spoilt.auc.tolist() == pytest.approx(compare(clean).auc.tolist(), abs=0.03)


@pytest.mark.parametrize(("rows", "truth"), [(15, 0.98), (5, 0.8), (40, 0.99), (100, 0.7)])
def test_the_range_of_an_auc_holds(rows, truth):
    rng = np.random.default_rng(0)
    t = np.repeat([1, -1], rows)
    covered = []
    for _test in range(400):
        scores = rng.normal(size=2 * rows) + (t > 0) * 2**0.5 * norm.ppf(truth)
        low, high = helpers.auc_interval(t, scores)
        reach = 1.96 * helpers.auc_error(t, scores)
        covered.append([low <= truth <= high, abs(helpers.auc(t, scores) - truth) <= reach])
    assert (np.mean(covered, axis=0) > 0.9).all()


@pytest.mark.parametrize("rows", [1, 5, 15, 56, 400])
def test_the_range_of_a_share_holds_for_every_true_share(rows):
    counts = np.arange(rows + 1)
    low, high = np.transpose([share_interval(count, rows) for count in counts])
    for truth in [0.003, *np.geomspace(1e-4, 0.5, 300), *(1 - np.geomspace(1e-4, 0.5, 300))]:
        assert binom.pmf(counts, rows, truth)[(low <= truth) & (truth <= high)].sum() > 0.9


def test_but_for_a_count_of_one_to_three_the_interval_is_wilsons(rng):
    n = int(rng.integers(9, 200))
    for k in (0, int(rng.integers(4, n - 3)), n):
        assert share_interval(k, n) == pytest.approx(binomtest(k, n).proportion_ci(method="wilson"))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Analysis(MLP(), rank_normalize="no"), "rank_normalize"),
        (lambda: Analysis(MLP(), alpha=0.1, efficiency=0.9), "either alpha or efficiency"),
    ],
)
def test_a_setting_of_an_analysis_is_obeyed_or_refused(make, words):
    with pytest.raises(ValueError, match=words):
        make().fit(helpers.load("moons"))


def test_an_unknown_argument_and_no_methods_are_refused():
    data = helpers.load("moons")
    with pytest.raises(ValueError, match="no setting 'sep'.*separator"):
        Analysis(Fisher()).fit(data).apply("new.csv", sep=";")
    with pytest.raises(ValueError, match="methods"):
        compare(data, methods={})
