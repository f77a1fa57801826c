import numpy as np
import pytest
from sklearn.preprocessing import StandardScaler

import helpers
from helpers.datasets.scaling import Scaling


def test_a_split_uses_every_row_once_and_keeps_the_mix_of_classes(rng):
    data, share = helpers.load("penguins"), rng.uniform(0.1, 0.9)
    training, test = data.split(share, seed=int(rng.integers(1000)))
    assert sorted(training.row_names + test.row_names) == sorted(data.row_names)
    for target in (1, -1):
        assert abs((test.t == target).sum() - share * (data.t == target).sum()) <= 0.5
    for name, x, t in zip(test.row_names, test.X, test.t, strict=True):
        row = data.row_names.index(name)
        assert (x.tolist(), t) == (data.X[row].tolist(), data.t[row])


@pytest.mark.parametrize("share", [0, 1, 33, 0.001])
def test_an_impossible_split_is_refused(share):
    with pytest.raises(ValueError, match="test_share"):
        helpers.load("animals").split(share)


def test_scaling_agrees_with_scikit_learn_also_on_a_constant_column(rng):
    X = np.column_stack([rng.normal(5, [1e-3, 1e3], (30, 2)), np.full(30, 0.1)])
    assert Scaling.learn(X).apply(X) == pytest.approx(StandardScaler().fit_transform(X), abs=1e-9)


def test_converted_weights_give_the_same_net_input(rng):
    X, weights = rng.normal(5, [1, 100], (30, 2)), rng.normal(size=3)
    scaling = Scaling.learn(X)
    raw = scaling.weights_for_raw(weights)
    assert X @ raw[:2] + raw[2] == pytest.approx(scaling.apply(X) @ weights[:2] + weights[2])
    assert scaling.weights_for_scaled(raw) == pytest.approx(weights)
