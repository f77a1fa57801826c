"""The default is the sound choice, and a setting is obeyed or refused."""

import numpy as np
import pytest
from sklearn.model_selection import GridSearchCV

import helpers
from helpers import MLP, SVM, Committee, Fisher, Jordan, Neuron, RBFNetwork, Tuned
from helpers.networks import optimizers
from tests.evaluation.simulation import Setting

MOONS = helpers.load("moons", rows=60)


def true_auc(model, setting, rng):
    training = setting.table(rng)
    new = setting.draw(2000, 2000, rng)
    fitted = model.fit(training.X, training.t)
    return helpers.auc(new.t, fitted.decision_function(new.X))


def test_the_svm_ranks_a_rare_signal_as_well_as_a_line_does():
    setting = Setting(rows=3000, share=0.01, features=2, useful=2, shift=1.65)
    aucs = [
        [true_auc(model, setting, np.random.default_rng(seed)) for model in (SVM(), Fisher())]
        for seed in range(5)
    ]
    svm, line = np.mean(aucs, axis=0)
    assert svm > line - 0.01


def test_fisher_does_not_learn_chance_correlations_from_few_rows():
    setting = Setting(rows=40, share=0.5, features=30, useful=7, shift=0.9)
    models = (Fisher(), Neuron(), Fisher(shrinkage=0))
    aucs = [
        [true_auc(model, setting, np.random.default_rng(seed)) for model in models]
        for seed in range(5)
    ]
    shrunk, neuron, plain = np.mean(aucs, axis=0)
    assert shrunk > neuron - 0.02 and shrunk > plain + 0.1


def test_tuning_does_no_harm_on_features_that_are_not_standardised(rng):
    training, test = helpers.load("wdbc").split(seed=int(rng.integers(100)))
    plain = SVM(standardize=False, sigma="scale")
    untuned, tuned = (
        model.fit(training.X, training.t).score(test.X, test.t) for model in (plain, Tuned(plain))
    )
    assert tuned > untuned - 0.02


def test_divergence_is_an_error():
    settings = {"activation": "linear", "optimizer": "gd", "learning_rate": 10, "batch_size": 1}
    with pytest.raises(ValueError, match="diverged"):
        MLP(hidden=(8,), epochs=10, **settings).fit(MOONS.X, MOONS.t)
    with pytest.raises(ValueError, match="diverged"):
        Jordan(output="linear", learning_rate=1e8, epochs=20).fit(MOONS.X[:, 0], MOONS.X[:, 1])


@pytest.mark.parametrize("kind", [Neuron, MLP, RBFNetwork, SVM])
@pytest.mark.parametrize("setting", ["standardize", "balanced"])
def test_a_word_is_not_taken_for_true(kind, setting):
    with pytest.raises(ValueError, match=setting):
        kind(**{setting: "no"}).fit(MOONS.X, MOONS.t)


def test_unknown_names_are_refused():
    with pytest.raises(ValueError, match="sgd"):
        optimizers.named("sgd", 0.1)
    with pytest.raises(ValueError, match="exceptions"):
        helpers.load("animals", exceptions="no")
    with pytest.raises(ValueError, match="nothing to tune"):
        Tuned(Fisher()).fit(MOONS.X, MOONS.t)


def test_a_net_is_tuned_by_its_own_settings():
    assert set(Tuned(MLP(epochs=20)).fit(MOONS.X, MOONS.t).chosen_) == {"decay"}
    search = GridSearchCV(Committee(MLP(), members=2), {"net__epochs": [3, 4]}, cv=2)
    best = search.fit(MOONS.X, MOONS.t).best_estimator_
    assert best.nets_[0].epochs == search.best_params_["net__epochs"]
