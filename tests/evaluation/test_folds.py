import numpy as np
import pytest
from sklearn.model_selection import PredefinedSplit, cross_val_score

import helpers
from helpers.datasets.splitting import stratified_folds


def test_every_fold_gets_its_share_of_each_class(rng):
    folds = int(rng.integers(2, 8))
    t = np.repeat([1.0, -1], rng.integers(8, 60, 2))  # sorted by class, as tables often are
    fold_of = stratified_folds(rng.random((len(t), 1)), t, folds, seed=int(rng.integers(100)))
    for rows in (t > 0, t < 0, t != 0):
        assert np.ptp(np.bincount(fold_of[rows], minlength=folds)) <= 1


def test_it_agrees_with_scikit_learn_and_leaves_the_model_unfitted():
    data, model = helpers.load("wdbc"), helpers.Neuron(epochs=3)
    labels = np.where(data.t > 0, "yes", "no")
    wanted = cross_val_score(
        model, data.X, labels, cv=PredefinedSplit(stratified_folds(data.X, data.t, 4))
    )
    assert helpers.cross_validate(model, data.X, labels, folds=4) == pytest.approx(wanted)
    assert not hasattr(model, "classes_")


@pytest.mark.parametrize("folds", [1, 13, 2.5])
def test_a_bad_number_of_folds_is_named(folds):
    data = helpers.load("animals")
    with pytest.raises(ValueError, match="folds.*12 rows"):
        helpers.cross_validate(helpers.Neuron(), data.X, data.t, folds)
