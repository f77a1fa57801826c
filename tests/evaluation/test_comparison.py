from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm, rankdata
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.preprocessing import scale
from sklearn.svm import SVC

import helpers
from helpers import SVM, Analysis, Fisher, Tuned, compare
from helpers.datasets.preparation import Preparation
from helpers.datasets.splitting import stratified_folds
from helpers.evaluation import comparison, trial

KNOWN = helpers.distribution("unequal")
DATA = KNOWN.sample(600)


def test_the_table_has_every_method_and_is_repeatable():
    table, (training, test) = compare(DATA, seed=3), DATA.split(seed=3)
    assert list(table.index) == ["Neuron", "Fisher", "SVM", "MLP", "RBFNetwork", "LikelihoodRatio"]
    fisher = Fisher().fit(training.X, training.t)
    assert table.auc.Fisher == pytest.approx(
        roc_auc_score(test.t, fisher.decision_function(test.X))
    )
    assert table.accuracy.Fisher == pytest.approx(fisher.score(test.X, test.t), abs=0.03)
    assert (table.seconds > 0).all() and "sigma = " in table.notes.SVM
    assert table.drop(columns="seconds").equals(compare(DATA, seed=3).drop(columns="seconds"))


def test_nothing_is_learnt_from_the_test_rows():
    seen = []

    @dataclass(eq=False)
    class Spy(SVM):
        def _fit(self, X, t):
            seen.append((self.C, X.tobytes(), t.tobytes()))
            yield from super()._fit(X, t)

    def fits(X):
        seen.clear()
        methods = {"spy": Tuned(Spy(), {"C": [0.1, 1]})}
        compare(replace(DATA, X=X), methods=methods, rank_normalize=True)
        return list(seen)

    X = DATA.X.copy()
    X[::7, 0] = np.nan
    spoilt = X.copy()
    spoilt[np.isin(DATA.row_names, DATA.split(seed=0)[1].row_names)] += 1000
    assert len(fits(X)) > 5 and fits(X) == fits(spoilt)


def test_the_cuts_keep_their_alpha_on_new_rows_even_for_a_model_that_overfits():
    methods = {"Fisher": Fisher(), "spiky": SVM(C=10, sigma=0.1)}
    table = compare(KNOWN.sample(6000), methods=methods, alphas=[0.1], test_share=0.7)
    assert table["alpha_0.1"].tolist() == pytest.approx([0.1, 0.1], abs=0.035)
    assert (table["efficiency_0.1"] < helpers.bound(KNOWN).efficiency_at(0.14)).all()


def test_a_rare_signal_is_ranked_well_and_accuracy_favours_no_method(rng):
    data = KNOWN.sample(2400, int(rng.integers(100)))
    data = data.take(np.flatnonzero((data.t < 0) | (np.arange(2400) < 266)))  # 10 % signal
    methods = {name: comparison.usual_methods()[name] for name in ("Neuron", "Fisher", "SVM")}
    table = compare(data, methods=methods)
    assert table.auc.Fisher - 0.02 < table.auc.SVM
    assert table.accuracy.min() > 0.87


def test_fewer_rows_and_an_unfinished_solver_are_noted(monkeypatch):
    monkeypatch.setattr(trial, "MAX_KERNEL_ROWS", 100)
    with pytest.warns(UserWarning, match="not converged"):
        table = compare(DATA, methods={"a": SVM(most_steps=3), "b": Fisher()}, alphas=[])
    assert table.notes.tolist() == ["100 of 400 rows, not converged", ""]


def test_tiny_and_lopsided_tables_work_or_say_why_not():
    assert compare(helpers.distribution("equal", 0.1).sample(6)).auc.Fisher == 1
    lopsided = DATA.take(np.flatnonzero((DATA.t < 0) | (np.arange(600) < 6)))
    assert compare(lopsided).auc.between(0, 1).all()
    with pytest.raises(ValueError, match="one class has 2"):
        compare(KNOWN.sample(5))
    with pytest.raises(ValueError, match="must be a data set"):
        compare(DATA.X)


def test_out_of_fold_scores_are_scikit_learns():
    X, model = scale(DATA.X), SVM(sigma=1, standardize=False, tolerance=1e-6)
    folds, peer = PredefinedSplit(stratified_folds(DATA.X, DATA.t, 5)), SVC(gamma=0.5, tol=1e-6)
    theirs = cross_val_predict(peer, X, DATA.t, cv=folds, method="decision_function")
    assert helpers.out_of_fold(model, X, DATA.t) == pytest.approx(theirs, abs=1e-3)


def test_tuning_finds_the_setting_that_can_work():
    X, t = helpers.distribution("rings").draw(200)
    assert Tuned(SVM(), {"kernel": ["linear", "rbf"]}).fit(X, t).chosen_ == {"kernel": "rbf"}


def test_an_analysis_finds_columns_by_name_and_fills_gaps_with_the_training_median():
    birds = helpers.load("penguins")
    analysis = Analysis(Fisher()).fit(birds)
    table = pd.DataFrame(birds.X, columns=birds.feature_names).iloc[::-1, ::-1].assign(extra="x")
    assert analysis.apply(table).verdict.tolist() == [n.split()[0] for n in birds.row_names[::-1]]
    assert analysis.scores([[np.nan] * 4]) == analysis.scores([np.median(birds.X, axis=0)])
    with pytest.raises(ValueError, match="'body_mass_g' is missing"):
        analysis.apply(table.drop(columns="body_mass_g"))


def test_an_analysis_reaches_its_efficiency_on_new_rows():
    analysis, new = (
        Analysis(Fisher(), efficiency=0.9).fit(KNOWN.sample(3000)),
        KNOWN.sample(9000, 1),
    )
    assert (analysis.apply(new).verdict[new.t > 0] == "signal").mean() == pytest.approx(
        0.9, abs=0.025
    )


def test_normalising_by_rank_gives_the_gaussian_of_the_same_rank(rng):
    X = rng.lognormal(size=(150, 2))
    wanted = norm.ppf((rankdata(X, axis=0) - 0.5) / 150)
    assert Preparation.learn(X, rank_normalize=True).apply(X) == pytest.approx(wanted)
