"""What lesson 14 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l14_comparison.learning_curves import gap_to_bound
from helpers.work import finish
from tests.labs.handling import finished, numbers, press, set_values, text

STIFF, FLEXIBLE = ("Neuron", "Fisher"), ("SVM", "MLP", "RBFNetwork")

AUCS = "bound is #; neuron #; Fisher #; SVM #; MLP #; RBF net #"


def gaps(lab, *values):
    bound, *aucs = numbers(finished(set_values(lab, *values)), AUCS)
    assert max(aucs) <= bound
    return bound - np.array(aucs)


def test_the_contest():
    lab = labs.contest()
    unequal = gaps(lab, "unequal", 2000)
    assert unequal[:2] == pytest.approx([0.05, 0.05], abs=0.002) and unequal[2:].max() <= 0.005
    assert gaps(lab, "equal").max() <= 0.005
    for name in ("xor", "rings"):
        assert gaps(lab, name)[2:].max() <= 0.005 and "neuron 0.500; Fisher 0.500" in text(lab)
    press(lab, "Reset")
    assert gaps(lab, None, None, 0.4).max() <= 0.005


def test_a_newer_value_drops_the_work_that_waits():
    lab = set_values(labs.contest(), "xor", 500)
    assert "0 of 5 done" in text(lab) and lab.clock.interval
    press(lab, "Reset")
    assert "done" not in text(lab) and lab.clock.interval is None


def medians(methods, name, rows):
    return np.array(
        [
            np.median([finish(gap_to_bound(m, name, rows, seed)) for seed in range(5)])
            for m in methods
        ]
    )


def test_learning_curves():
    assert medians(FLEXIBLE, "unequal", 100).max() < 0.035 < medians(STIFF, "unequal", 100).min()
    assert medians(STIFF, "unequal", 3000) == pytest.approx([0.05, 0.05], abs=0.002)
    assert medians(FLEXIBLE, "unequal", 3000).max() < 0.005
    for rows in (20, 30):
        assert medians(STIFF, "equal", rows).max() < medians(FLEXIBLE, "equal", rows).min()
