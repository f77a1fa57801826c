import pickle
import signal
import warnings

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.base import clone
from sklearn.datasets import load_diabetes, load_digits
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import helpers
from helpers import MLP, Neuron, progress

SQUARE = [[0, 0], [0, 1], [1, 0], [1, 1]]
MOONS = helpers.load("moons", rows=100, noise=0.3)


@pytest.mark.parametrize(("no", "yes"), [(0, 1), (-1, 1), ("nein", "ja"), (False, True)])
def test_and_and_xor_are_learnt_from_four_rows_in_any_labels(no, yes):
    for seed, labels in enumerate([[no, no, no, yes], [no, yes, yes, no]]):
        assert MLP(seed=seed).fit(SQUARE, labels).predict(SQUARE).tolist() == labels


def real_tables():
    biopsies, birds = helpers.load("wdbc"), helpers.load("penguins", signal="Chinstrap")
    pixels, digits = load_digits(return_X_y=True)
    patients, progression = load_diabetes(return_X_y=True, scaled=False)
    return {
        "biopsies": (biopsies.X, biopsies.t),
        "penguins": (birds.X, birds.t),
        "digits": (pixels, digits % 2),
        "diabetes": (patients, progression > 140),
    }


@pytest.mark.parametrize("name", real_tables())
def test_on_100_raw_rows_the_defaults_are_close_to_a_scaled_scikit_learn_net(name):
    (X, y), ours, theirs = real_tables()[name], [], []
    for seed in range(3):
        used, rest = np.split(np.random.default_rng(seed).permutation(len(y)), [100])
        model = MLP(seed=seed).fit(X[used], y[used])
        ours.append(roc_auc_score(y[rest], model.decision_function(X[rest])))
        with warnings.catch_warnings(action="ignore"):  # it warns that it has not converged
            peer = make_pipeline(StandardScaler(), MLPClassifier(random_state=seed))
            peer.fit(X[used], y[used])
        theirs.append(roc_auc_score(y[rest], peer.predict_proba(X[rest])[:, 1]))
    assert np.mean(ours) > np.mean(theirs) - 0.03


def test_on_100_000_raw_rows_the_defaults_reach_the_likelihood_ratio():
    rng = np.random.default_rng(0)
    f, g = multivariate_normal(np.full(4, 0.4)), multivariate_normal(np.zeros(4), [2, 1, 0.5, 3])
    X = np.vstack([f.rvs(60_000, rng), g.rvs(60_000, rng)])
    t, raw = np.repeat([1, -1], 60_000), X * [1e-3, 1, 50, 1e5] + 700
    test = np.arange(len(t)) % 6 == 0
    scores = MLP().fit(raw[~test], t[~test]).decision_function(raw[test])
    bound = roc_auc_score(t[test], f.logpdf(X[test]) - g.logpdf(X[test]))
    assert roc_auc_score(t[test], scores) > bound - 0.005


@pytest.mark.parametrize("shape", ["blobs", "xor", "rings", "moons", "spirals"])
def test_the_defaults_learn_every_shape(shape):
    training, test = helpers.load(shape, rows=600).split()
    assert MLP().fit(training.X, training.t).score(test.X, test.t) > 0.95


@pytest.mark.parametrize(
    "settings",
    [
        {"hidden": 8},
        {"hidden": np.array([8, 4]), "activation": "relu"},
        {"hidden": [8], "activation": "sigmoid", "optimizer": "rprop"},
        {"optimizer": "gd", "momentum": 0.9, "cost": "squared error"},
        {"penalty": "l1", "decay": 0.001, "learning_rate": [0.01, 0.03], "restarts": 2},
    ],
)
def test_other_settings_beat_a_line_and_survive_pickling(settings):
    data = helpers.load("rings")
    model = pickle.loads(pickle.dumps(MLP(**settings).fit(data.X.astype(np.float32), data.t)))
    assert model.score(data.X, data.t) > 0.95
    assert model.weights_.dtype == np.float32


@pytest.mark.parametrize("activation", ["relu", "tanh"])
def test_a_narrow_net_learns_xor_too(activation, rng):
    model = MLP(hidden=(4,), activation=activation, seed=int(rng.integers(1000)))
    assert model.fit(SQUARE, [0, 1, 1, 0]).score(SQUARE, [0, 1, 1, 0]) == 1


def test_restarts_keep_the_best_start():
    data, small = helpers.load("xor"), {"hidden": (3,), "epochs": 300, "validation_share": 0}
    single, best = (
        [
            MLP(restarts=n, seed=seed, **small).fit(data.X, data.t).score(data.X, data.t)
            for seed in range(8)
        ]
        for n in (1, 12)
    )
    assert min(best) > np.median(single) - 0.02 and np.mean(best) > np.mean(single)


def test_of_several_rates_the_best_is_kept_and_one_that_diverges_is_dropped():
    plain = {"hidden": (4,), "activation": "relu", "optimizer": "gd", "epochs": 30}
    together = MLP(learning_rate=[1e300, 1e-4, 0.1], **plain).fit(MOONS.X, MOONS.t)
    alone = MLP(learning_rate=0.1, **plain).fit(MOONS.X, MOONS.t)
    assert together.weights_ == pytest.approx(alone.weights_)
    neurons = (Neuron(learning_rate=eta).fit(MOONS.X, MOONS.t) for eta in ([1e-5, 0.01], 0.01))
    assert next(neurons).weights_ == pytest.approx(next(neurons).weights_)


@pytest.mark.parametrize("share", [0, 0.2])
@pytest.mark.parametrize("rate", [1e200, [1e200, 1e250]])
def test_overflow_is_reported(rate, share):
    model = MLP(activation="relu", optimizer="gd", learning_rate=rate, validation_share=share)
    with pytest.raises(ValueError, match="diverged"):
        model.fit(MOONS.X, MOONS.t)


def test_with_more_patience_than_epochs_the_best_epoch_is_returned(rng):
    X, t = rng.normal(size=(60, 10)), np.arange(60) % 2  # longer training can only harm
    settings = {"validation_share": 0.4, "patience": 1000, "decay": 0}
    short, long = (MLP(epochs=n, **settings).fit(X, t).weights_ for n in (60, 200))
    assert short.tolist() == long.tolist()


def test_it_works_in_a_grid_search():
    search = GridSearchCV(MLP(epochs=100), {"hidden": [(), (8,)]}, scoring="roc_auc", cv=3)
    data = helpers.load("rings")
    assert search.fit(data.X, data.t).best_params_ == {"hidden": (8,)}
    assert clone(MLP(hidden=[3, 2])).hidden == [3, 2]


def test_a_bar_appears_only_in_long_training(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 1e6)
    MLP(epochs=30).fit(MOONS.X, MOONS.t)
    assert "".join(capsys.readouterr()) == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    MLP(epochs=30).fit(MOONS.X, MOONS.t)
    assert "of at most 30" in "".join(capsys.readouterr())


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_an_interrupt_leaves_the_earlier_fit_whole():
    model = MLP(epochs=20, validation_share=0).fit(MOONS.X, MOONS.t)
    before = model.decision_function(MOONS.X)
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        model.set_params(epochs=10**9, hidden=(5,)).fit(100 * MOONS.X, MOONS.t)
    signal.signal(signal.SIGALRM, handler)
    assert model.decision_function(MOONS.X).tolist() == before.tolist()


@pytest.mark.parametrize(
    "settings",
    [
        {"hidden": (8, 0)},
        {"hidden": "8"},
        {"hidden": (2.5,)},
        {"hidden": (10**6, 10**6)},
        {"activation": "step"},
        {"cost": "mse"},
        {"restarts": 0},
        {"decay": -1},
        {"penalty": "l3"},
        {"learning_rate": []},
        {"learning_rate": [0.1, -1]},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        MLP(**settings).fit(SQUARE, [0, 0, 0, 1])


def test_on_a_small_table_no_seed_stops_before_it_has_learnt():
    for seed in range(8):
        X, t = helpers.distribution("unequal").draw(1060, seed)
        model = MLP(seed=seed).fit(X[:60], t[:60])
        assert roc_auc_score(t[60:], model.decision_function(X[60:])) > 0.75
