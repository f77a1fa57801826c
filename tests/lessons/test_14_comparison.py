"""What the folded answers of lesson 14 say about its labs."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l14_comparison.learning_curves import gap_to_bound
from helpers.work import finish
from tests.labs.handling import finished, numbers, press, set_values, text

LINEAR = ("Neuron", "Fisher")
NON_LINEAR = ("SVM", "MLP", "RBFNetwork")
AUCS = "bound is #; neuron #; Fisher #; SVM #; MLP #; RBF net #"


def contest_gaps(lab, name=None, rows=None, overlap=None):
    set_values(lab, name, rows, overlap)
    bound, *aucs = numbers(finished(lab), AUCS)
    assert max(aucs) <= bound
    return [bound - auc for auc in aucs]


def test_the_contest():
    lab = labs.contest()
    neuron, fisher, *non_linear = contest_gaps(lab, "unequal", rows=2000)
    assert [neuron, fisher] == pytest.approx([0.05, 0.05], abs=0.002)
    assert max(non_linear) <= 0.005

    assert max(contest_gaps(lab, "equal")) <= 0.005

    for name in ("xor", "rings"):
        _neuron, _fisher, *non_linear = contest_gaps(lab, name)
        assert max(non_linear) <= 0.005
        assert "neuron 0.500; Fisher 0.500" in text(lab)

    press(lab, "Reset")
    assert max(contest_gaps(lab, overlap=0.4)) <= 0.005


def test_a_newer_value_drops_the_work_that_waits():
    lab = set_values(labs.contest(), "xor", 500)
    assert "0 of 5 done" in text(lab)
    assert lab.clock.interval

    press(lab, "Reset")
    assert "done" not in text(lab)
    assert lab.clock.interval is None


def median_gaps(methods, name, rows):
    medians = []
    for method in methods:
        gaps = [finish(gap_to_bound(method, name, rows, seed)) for seed in range(5)]
        medians.append(np.median(gaps))
    return np.array(medians)


def test_learning_curves():
    assert median_gaps(NON_LINEAR, "unequal", 100).max() < 0.035
    assert median_gaps(LINEAR, "unequal", 100).min() > 0.035
    assert median_gaps(LINEAR, "unequal", 3000) == pytest.approx([0.05, 0.05], abs=0.002)
    assert median_gaps(NON_LINEAR, "unequal", 3000).max() < 0.005
    for rows in (20, 30):
        worst_linear = median_gaps(LINEAR, "equal", rows).max()
        best_non_linear = median_gaps(NON_LINEAR, "equal", rows).min()
        assert worst_linear < best_non_linear
