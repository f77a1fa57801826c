import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import helpers
from helpers import Neuron

SQUARE, AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 0, 0, 1]


@pytest.mark.parametrize("share", [0, 0.1])
@pytest.mark.parametrize(("no", "yes"), [(0, 1), (-1, 1), ("nein", "ja"), (False, True)])
def test_and_is_learnt_in_any_labels(no, yes, share):
    labels = [no, no, no, yes]
    predicted = Neuron(validation_share=share).fit(SQUARE, labels).predict(SQUARE).tolist()
    assert predicted == labels
    assert type(predicted[0]) is type(no)


def test_scores_point_to_the_later_label_in_sort_order():
    scores = Neuron().fit(SQUARE, ["nein", "nein", "nein", "ja"]).decision_function(SQUARE)
    assert scores.shape == (4,)
    assert scores.argmin() == 3


def test_the_delta_rule_on_four_rows():
    plain = {"batch_size": 1, "shuffle": False, "standardize": False, "start": (0, 0, 0)}
    model = Neuron(learning_rate=0.1, epochs=1000, **plain)
    model.fit([[1, 2], [2, 1], [4, 5], [5, 4]], [-1, -1, 1, 1])
    assert model.weights_ == pytest.approx([0.672263, 0.672539, -3.897214], abs=5e-7)


def test_start_and_weights_are_in_the_features_own_units():
    data = helpers.load("penguins", features=["bill_depth_mm", "body_mass_g"])
    start = (-0.5, 0.001, 4)
    unmoved = Neuron(start=start, learning_rate=1e-15, epochs=1).fit(data.X, data.t)
    assert unmoved.weights_ == pytest.approx(start)
    model = Neuron().fit(data.X, data.t)
    by_hand = data.X @ model.weights_[:2] + model.weights_[2]
    assert model.decision_function(data.X) == pytest.approx(by_hand)


@pytest.mark.parametrize("optimizer", ["gd", "rprop", "adam"])
def test_on_raw_biopsies_it_is_close_to_logistic_regression(optimizer):
    X, y = load_breast_cancer(return_X_y=True)
    reference = cross_val_score(make_pipeline(StandardScaler(), LogisticRegression()), X, y).mean()
    assert cross_val_score(Neuron(optimizer=optimizer), X, y).mean() > reference - 0.03


def test_units_and_useless_columns_change_nothing(rng):
    data = helpers.load("penguins", signal="Chinstrap")
    rescaled = data.X * 10.0 ** rng.integers(-6, 7, 4)
    padded = np.column_stack([rescaled, np.full(len(data.t), 0.1)])
    plain = Neuron().fit(data.X, data.t).decision_function(data.X)
    assert Neuron().fit(padded, data.t).decision_function(padded) == pytest.approx(plain, abs=1e-6)


def test_the_default_rate_does_not_saturate_on_many_columns(rng):
    X, t = rng.normal(size=(30, 2000)), rng.permutation(np.arange(30) % 2)
    assert Neuron().fit(X, t).score(X, t) == 1


def test_early_stopping_with_more_patience_than_epochs_gives_the_best_epoch(rng):
    # With random labels, longer training only harms the validation rows.
    X, t = rng.normal(size=(60, 40)), np.arange(60) % 2
    settings = {"validation_share": 0.4, "patience": 1000}
    short, long = (Neuron(epochs=n, **settings).fit(X, t).weights_ for n in (50, 200))
    assert short.tolist() == long.tolist()
    assert np.linalg.norm(long) < np.linalg.norm(Neuron(epochs=200).fit(X, t).weights_)


def test_it_works_in_a_grid_search_over_a_pipeline():
    data = helpers.load("penguins")
    pipeline = make_pipeline(StandardScaler(), Neuron(epochs=5))
    search = GridSearchCV(pipeline, {"neuron__learning_rate": [0.01, 0.1]}, scoring="roc_auc")
    assert search.fit(data.X, data.t).best_score_ > 0.99
    assert is_classifier(Neuron())
    assert clone(Neuron(epochs=7)).epochs == 7


def test_fit_is_repeatable_and_leaves_its_input_alone():
    data = helpers.load("animals")
    first, second = (Neuron(seed=3).fit(data.X, data.t).weights_ for _ in range(2))
    assert first.tolist() == second.tolist() != Neuron(seed=4).fit(data.X, data.t).weights_.tolist()
    assert data.X.tolist() == helpers.load("animals").X.tolist()


def test_overflow_is_reported():
    with pytest.raises(ValueError, match="diverged"):
        Neuron(learning_rate=1e308, standardize=False).fit(np.multiply(SQUARE, 1000), AND)


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([[0, 0], [0, np.nan], [1, 0], [1, 1]], AND, r"X\[1, 1\] is NaN"),
        ([[0, 0], [0, "big"], [1, 0], [1, 1]], AND, "real numbers.*big"),
        ([[0, 0], [0], [1, 0], [1, 1]], AND, "equal length"),
        ([0, 1, 2, 3], AND, r"shape \(4,\)"),
        (SQUARE, [1, 1, 1, 1], "Two classes.*hold 1"),
        (SQUARE, [0, 1, 2, 2], "Only binary.*hold 3"),
        (SQUARE, [0, 1, 1], "4 rows.*3 labels"),
        (SQUARE, [0, 0, np.nan, 1], "row 2 is missing"),
        (SQUARE, ["a", "a", np.nan, np.nan], "row 2 is missing"),
        (SQUARE, [[0, 1], [0, 1], [0, 1], [1, 0]], "flat list"),
    ],
)
def test_bad_data_names_its_cause(X, y, cause):
    with pytest.raises(ValueError, match=cause):
        Neuron().fit(X, y)


@pytest.mark.parametrize(
    "settings",
    [
        {"optimizer": "sgd"},
        {"learning_rate": -0.1},
        {"learning_rate": np.nan},
        {"momentum": 1},
        {"momentum": 0.5, "optimizer": "adam"},
        {"epochs": 0},
        {"batch_size": 2.5},
        {"batch_size": 1, "optimizer": "rprop"},
        {"validation_share": 20},
        {"start": (1, 2)},
        {"start": "abc"},
        {"seed": -1},
    ],
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        Neuron(**settings).fit(SQUARE, AND)


def test_bad_use_names_its_cause():
    with pytest.raises(ValueError, match="not fitted"):
        Neuron().predict(SQUARE)
    table = pd.DataFrame(SQUARE, columns=["tooth", "eye"])
    model = Neuron().fit(table, AND)
    with pytest.raises(ValueError, match="X has 3 features, but Neuron is expecting 2"):
        model.predict([[1, 2, 3]])
    with pytest.raises(ValueError, match="columns"):
        model.predict(table[["eye", "tooth"]])
    with pytest.raises(ValueError, match="label -1"):
        model.score(table, [-1, -1, -1, 1])
