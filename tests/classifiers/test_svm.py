import tracemalloc

import numpy as np
import pytest
from sklearn.preprocessing import scale
from sklearn.svm import SVC

import helpers
from helpers import SVM
from helpers.classifiers.errors import NotConvergedWarning


def rows(rng, count):
    return helpers.distribution("unequal").draw(count, int(rng.integers(1000)))


@pytest.mark.parametrize("kernel", ["rbf", "linear", "poly"])
@pytest.mark.parametrize(("count", "C"), [(60, 10), (700, 0.5)])  # a whole table, and a cache
def test_it_agrees_with_libsvm(kernel, count, C, rng):
    X, t = rows(rng, count)
    ours = SVM(kernel=kernel, C=C, sigma="scale", tolerance=1e-6, most_steps=10**6).fit(X, t)
    theirs = SVC(kernel=kernel, C=C, coef0=1, tol=1e-6).fit(scale(X), t)
    assert ours.decision_function(X) == pytest.approx(theirs.decision_function(scale(X)), abs=2e-3)


@pytest.mark.parametrize(("balanced", "class_weight"), [("auto", "balanced"), (False, None)])
def test_a_rare_class_pays_more_unless_that_is_turned_off(balanced, class_weight, rng):
    X, t = rows(rng, 400)
    X, t = (part[(t < 0) | (np.arange(400) < 60)] for part in (X, t))
    ours = SVM(sigma="scale", balanced=balanced, tolerance=1e-5).fit(X, t)
    theirs = SVC(class_weight=class_weight, tol=1e-5).fit(scale(X), t)
    assert ours.decision_function(X) == pytest.approx(theirs.decision_function(scale(X)), abs=2e-3)


def test_the_hard_margin_of_two_points_has_its_closed_form():
    model = SVM(kernel="linear", C=1e15).fit([[10, 5], [14, 5], [99, 5]], [-1, 1, 1])
    assert model.weights_ == pytest.approx([0.5, 0, -6])
    assert model.support_.tolist() == [0, 1]


def test_the_votes_obey_the_three_cases_and_add_up_to_zero(rng):
    X, t = rows(rng, 300)
    model, votes = SVM(C=3).fit(X, t), np.zeros(len(t))
    votes[model.support_] = model.votes_
    margins = t * model.decision_function(X)
    assert votes.sum() == pytest.approx(0, abs=1e-9)
    assert (votes[margins > 1.001] == 0).all()
    assert (votes * t)[margins < 0.999] == pytest.approx(3)
    assert (votes * t >= -1e-12).all() and (votes * t <= 3 + 1e-12).all()


def test_the_support_vectors_alone_fix_it(rng):
    X, t = rows(rng, 100)
    settings = {"sigma": 1, "standardize": False, "tolerance": 1e-8}
    model = SVM(**settings).fit(X, t)
    again = SVM(**settings).fit(X[model.support_], t[model.support_])
    assert len(model.support_) < 80
    assert again.decision_function(X) == pytest.approx(model.decision_function(X), abs=1e-5)


def test_a_polynomial_on_a_huge_constant_ends_with_the_right_answer():
    X = [[1, 99999], [2, 99999]]
    assert SVM(kernel="poly", most_steps=10).fit(X, [0, 1]).predict(X).tolist() == [0, 1]


def test_equal_rows_with_opposite_labels_cancel():
    model = SVM().fit([[0], [0], [-2], [2]], [0, 1, 0, 1])
    assert model.converged_ and model.decision_function([[0]]) == pytest.approx([0], abs=1e-3)


def test_the_cache_keeps_to_its_size_and_changes_nothing():
    X, t = helpers.distribution("unequal").draw(3000)
    tracemalloc.start()
    small = SVM(cache_megabytes=1).fit(X, t)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3e6  # the whole table has 72 MB
    assert small.votes_ == pytest.approx(SVM().fit(X, t).votes_)


def test_it_says_when_it_has_not_converged(rng):
    with pytest.warns(NotConvergedWarning, match="not converged in 5 steps"):
        assert not SVM(most_steps=5).fit(*rows(rng, 100)).converged_


@pytest.mark.parametrize(
    ("settings", "X", "words"),
    [
        ({"C": 0}, np.eye(2), "C must be a number above 0"),
        ({"kernel": "gauss"}, np.eye(2), 'kernel must be "rbf"'),
        ({"kernel": "poly", "degree": 99, "standardize": False}, 1e9 * np.eye(2), "overflows"),
        ({}, np.zeros((100_002, 1)), "limit is 100,000"),
    ],
)
def test_what_it_cannot_do_is_named(settings, X, words):
    with pytest.raises(ValueError, match=words):
        SVM(**settings).fit(X, np.arange(len(X)) % 2)
