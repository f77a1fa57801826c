"""What the folded answers of lessons 14 and 15 say about their labs."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l14_comparison.learning_curves import shortfall
from helpers.lessons.l15_features_and_real_data.padding import padded_auc
from helpers.work import finish
from tests.labs.handling import finished, numbers, press, read, set_values, text

STIFF, FLEXIBLE = ("Neuron", "Fisher"), ("SVM", "MLP", "RBFNetwork")
AUCS = "bound is #; neuron #; Fisher #; SVM #; MLP #; RBF net #"


def gaps(lab, *values):
    bound, *aucs = numbers(finished(set_values(lab, *values)), AUCS)
    assert max(aucs) <= bound
    return bound - np.array(aucs)


def test_14_the_contest():
    lab = labs.contest()
    unequal = gaps(lab, "unequal", 2000)
    assert unequal[:2] == pytest.approx([0.05, 0.05], abs=0.002) and unequal[2:].max() <= 0.005
    assert gaps(lab, "equal").max() <= 0.005
    for name in ("xor", "rings"):
        assert gaps(lab, name)[2:].max() <= 0.005 and "neuron 0.500; Fisher 0.500" in text(lab)
    press(lab, "Reset")
    assert gaps(lab, None, None, 0.4).max() <= 0.005


def test_14_a_newer_value_drops_the_work_that_waits():
    lab = set_values(labs.contest(), "xor", 500)
    assert "0 of 5 done" in text(lab) and lab.clock.interval
    press(lab, "Reset")
    assert "done" not in text(lab) and lab.clock.interval is None


def medians(methods, name, rows):
    return np.array(
        [np.median([finish(shortfall(m, name, rows, seed)) for seed in range(5)]) for m in methods]
    )


def test_14_learning_curves():
    assert medians(FLEXIBLE, "unequal", 100).max() < 0.035 < medians(STIFF, "unequal", 100).min()
    assert medians(STIFF, "unequal", 3000) == pytest.approx([0.05, 0.05], abs=0.002)
    assert medians(FLEXIBLE, "unequal", 3000).max() < 0.005
    for rows in (20, 30):
        assert medians(STIFF, "equal", rows).max() < medians(FLEXIBLE, "equal", rows).min()


def test_15_features_that_tell_nothing_new():
    def aucs(name, kind, count, rows=100):
        runs = [
            [finish(padded_auc(m, name, kind, count, rows, s)) for s in range(5)]
            for m in ("Fisher", "SVM", "MLP")
        ]
        return np.median(runs, axis=1)

    plain, noisy, copies = (
        aucs("unequal", "noise", 0),
        aucs("unequal", "noise", 50),
        aucs("unequal", "copy", 50),
    )
    assert (plain - noisy).min() > 0.1
    assert aucs("unequal", "noise", 50, 1000) == pytest.approx([plain[0]] * 3, abs=0.035)
    assert aucs("xor", "noise", 50).max() < 0.55
    assert copies[0] == pytest.approx(noisy[0], abs=0.02) and (plain - copies)[1:].max() < 0.05


def test_15_the_showers_features():
    lab = labs.shower_features()
    aucs = [read(lab, "the AUC #", column) for column in range(10)]
    assert np.argmax(aucs) == 8 and aucs[8] == 0.78
    assert read(lab, "lies # standard", 1) == 9.8
    assert read(lab, "lies # standard", 1, True) == 2.8 and numbers(lab, "the AUC #") == aucs[1]


def test_15_the_last_cancers_are_dear():
    lab = labs.working_point()
    assert numbers(lab, "α = #, β = #") == pytest.approx([0.008, 0.07], abs=0.002)
    assert read(lab, "Efficiency #", -1.2) < 98 < read(lab, "Efficiency #", -1.3)
    assert numbers(lab, "α = #") > 0.1 and read(lab, "Purity #", -1.3, 1) < 10
