"""What the folded answers of lesson 15 say about its labs."""

import numpy as np
import pytest

from helpers import labs
from helpers.lessons.l15_features_and_real_data.padded_features import padded_auc
from helpers.work import finish
from tests.labs.handling import numbers, read

METHODS = ("Fisher", "SVM", "MLP")
# Columns of the MAGIC telescope's table.
F_WIDTH = 1
F_ALPHA = 8


def median_aucs(name, kind, extra_features, rows=100):
    medians = {}
    for method in METHODS:
        aucs = []
        for seed in range(5):
            aucs.append(finish(padded_auc(method, name, kind, extra_features, rows, seed)))
        medians[method] = np.median(aucs)
    return medians


def test_features_that_tell_nothing_new():
    plain = median_aucs("unequal", "noise", extra_features=0)
    noisy = median_aucs("unequal", "noise", extra_features=50)
    noisy_with_many_rows = median_aucs("unequal", "noise", extra_features=50, rows=1000)
    noisy_xor = median_aucs("xor", "noise", extra_features=50)
    for method in METHODS:
        assert plain[method] - noisy[method] > 0.1
        assert noisy_with_many_rows[method] == pytest.approx(plain["Fisher"], abs=0.035)
        assert noisy_xor[method] < 0.55

    copies = median_aucs("unequal", "copy", extra_features=50)
    assert copies["Fisher"] == pytest.approx(noisy["Fisher"], abs=0.02)
    for method in ("SVM", "MLP"):
        assert plain[method] - copies[method] < 0.05


def test_the_showers_features():
    lab = labs.shower_features()
    aucs = [read(lab, "the AUC #", column) for column in range(10)]
    assert np.argmax(aucs) == F_ALPHA
    assert aucs[F_ALPHA] == 0.78

    assert read(lab, "lies # standard", F_WIDTH) == 9.8
    by_rank = True
    assert read(lab, "lies # standard", F_WIDTH, by_rank) == 2.8
    assert numbers(lab, "the AUC #") == aucs[F_WIDTH]


def test_the_last_cancers_are_dear():
    lab = labs.working_point()
    assert numbers(lab, "α = #, β = #") == pytest.approx([0.008, 0.07], abs=0.002)
    assert read(lab, "Efficiency #", -1.2) < 98
    assert read(lab, "Efficiency #", -1.3) > 98
    assert numbers(lab, "α = #") > 0.1

    signal_percent = 1
    assert read(lab, "Purity #", -1.3, signal_percent) < 10
