"""What lesson 15 says about its labs and its exercises."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l15_features_and_real_data.padded_features import padded_auc
from helpers.work import finish
from tests.labs.handling import numbers, read


def test_features_that_tell_nothing_new():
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


def test_the_showers_features():
    lab = labs.shower_features()
    aucs = [read(lab, "the AUC #", column) for column in range(10)]
    assert np.argmax(aucs) == 8 and aucs[8] == 0.78
    assert read(lab, "lies # standard", 1) == 9.8
    assert read(lab, "lies # standard", 1, True) == 2.8 and numbers(lab, "the AUC #") == aucs[1]


def test_the_last_cancers_are_dear():
    lab = labs.working_point()
    assert numbers(lab, "α = #, β = #") == pytest.approx([0.008, 0.07], abs=0.002)
    assert read(lab, "Efficiency #", -1.2) < 98 < read(lab, "Efficiency #", -1.3)
    assert numbers(lab, "α = #") > 0.1 and read(lab, "Purity #", -1.3, 1) < 10
