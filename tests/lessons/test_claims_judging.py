"""What the folded answers of lessons 10-13 say about their labs."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from helpers import labs, load
from helpers.lessons.l10_neyman_pearson.starving import BEST_AUC, NET, estimate
from helpers.lessons.l13_rbf_networks.far_away import trained
from helpers.work import finish
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, read, set_values, text

RATES = "α = #, β = #"


def test_10_the_doctors_and_the_physicists_cuts():
    lab = labs.cut()
    assert numbers(lab, RATES) == [0.219, 0.159]
    assert read(lab, RATES, -1.35) == pytest.approx([0.61, 0.01], abs=0.004)
    assert read(lab, "Purity #", 2.4) >= 95 and numbers(lab, "β = #") == pytest.approx(
        0.92, abs=0.005
    )
    purities = [read(lab, "Purity #", cut, None, 1) for cut in np.arange(0, 6, 0.25)]
    assert purities[0] < 4 and 19 < max(purities) < 21


def test_10_an_interval_beats_the_cut_on_both_counts():
    lab = labs.cut()
    single = read(lab, RATES, 0, 6, 50, "all around")
    assert (np.array(read(lab, RATES, -0.5, 2.5)) < single).all()


@pytest.mark.parametrize("name", ["equal", "unequal", "xor", "rings"])
def test_10_no_region_beats_the_ratio(name, rng):
    lab = set_values(labs.region(), name)
    for tool in ["line", "disc", "paint", "erase"] * 2:
        point(set_values(lab, None, tool), 0, *rng.uniform(-2, 2, (3, 2)))
        assert numbers(lab, "you are # points") >= 0
        press(lab, "Copy the cut on f/g")
        assert numbers(lab, "you are # points") <= 0.1


def test_10_the_histogram_starves_and_the_net_does_not():
    for seed in range(3):
        assert (
            finish(estimate(4, 3000, 6, seed)).starved
            < 0.5
            < finish(estimate(5, 3000, 6, seed)).starved
        )
        assert finish(estimate(7, 3000, 6, seed)).auc < 0.52
        assert (
            finish(estimate(5, 30_000, 6, seed)).starved
            < 0.4
            < finish(estimate(6, 30_000, 6, seed)).starved
        )
        assert finish(estimate(2, 3000, 2, seed)).auc < BEST_AUC - 0.05
        assert BEST_AUC - 0.015 < finish(estimate(10, 3000, NET, seed)).auc < BEST_AUC + 0.001


def test_11_the_widest_gap_is_not_the_best_direction():
    lab, angles = labs.projection(), np.arange(-90, 91, 2)
    gaps, J = np.transpose([(read(lab, "are # apart", a), numbers(lab, "J = #")) for a in angles])
    assert angles[gaps.argmax()] == 8 and J[gaps.argmax()] == pytest.approx(2, abs=0.1)
    assert angles[J.argmax()] == -34 and J.max() > 7
    assert (J[0], J[45]) == pytest.approx((0.04, 2.56))


def test_11_fisher_meets_the_bound_only_for_equal_shapes(rng):
    lab, both = labs.gaussians(), "AUC is #, and the bound is #"
    point(set_values(lab, None, None, 45, None, None, 45), 0, *rng.uniform(-2, 2, (2, 2)))
    assert np.ptp(numbers(lab, both)) < 0.0011
    press(lab, "Reset")
    assert read(lab, both, None, None, 60) == [0.868, 0.894]
    assert read(lab, both, 0.5, 0.5, 0, 1.6, 1.6) == [0.824, 0.945]
    point(lab, 0, (0.6, 0.6), (-0.6, -0.4))
    assert numbers(lab, both) == [0.5, 0.911] and "no direction" in text(lab)


def test_12_only_support_vectors_hold_the_street():
    lab, street = labs.margin(), "The street is # wide. # of"
    opening = text(lab)
    point(lab, 0, (3.7, 0.4), (3.0, 0.1))
    assert text(lab) == opening and numbers(lab, street) == [0.88, 3]
    point(lab, 0, (1.7, 2.2), (1.7, 1.9))
    assert numbers(lab, street)[0] < 0.8
    press(lab, "Reset")
    assert read(lab, street, 0.1) == [2.11, 14]
    press(lab, "Reset")
    point(lab, 0, (1.6, 1.7))
    assert numbers(lab, street)[0] < 0.3 and numbers(lab, "Mistakes: #") == 0
    assert read(lab, street, 1)[0] > 1 and numbers(lab, "Mistakes: #") == 1


def test_12_with_one_kind_of_animal_there_is_a_sentence():
    lab, animals = set_values(labs.margin(), None, 0), load("animals")
    for place in animals.X[animals.t > 0]:
        point(lab, 0, place)
    assert lab.error is None and "both kinds" in text(lab)


def test_12_kernels_and_their_widths():
    lab, wrong = labs.kernels(), "new points, #"
    kernels = ["linear", "polynomial, degree 2", "polynomial, degree 3", "Gaussian"]
    assert [read(lab, wrong, "moons", k) < 10 for k in kernels] == [False, False, True, True]
    assert [read(lab, wrong, "rings", k) < 10 for k in kernels] == [False, True, True, True]
    assert 20 < read(lab, wrong, None, None, 1, 0.1) < 30 and numbers(lab, "Mistakes: #") == 0
    assert read(lab, "Mistakes: #", None, None, 1, 10) > 10
    assert numbers(labs.kernels(lambda A, B, sigma: np.exp(-cdist(A, B) / sigma)), wrong) < 10


def played(lab):
    press(lab, "Play")
    return numbers(finished(lab), "Mean cost #. Mistakes: #")


def test_13_one_bell_by_hand_and_by_training():
    lab = labs.bells()
    point(lab, 0, (-1, 0.8), (0, 0))
    assert read(lab, "Mistakes: #", None, None, None, 1, 4, -1.2) == 0
    press(lab, "Reset")
    assert played(lab)[1] == 0 and numbers(lab, "at (#, #)") == pytest.approx([0, 0], abs=0.2)
    press(lab, "Reset")
    assert played(set_values(lab, None, None, True))[1] == pytest.approx(70, abs=5)
    for corner in [(2.7, 2.7), (-2.5, 2.8), (2.6, -3), (-2.5, -2.5)]:
        press(lab, "Reset")
        point(lab, 0, (-1, 0.8), corner)
        assert played(lab)[0] == pytest.approx(0.69, abs=0.005) and numbers(lab, "σ = #") < 0.4


def test_13_two_bells_do_for_xor():
    lab = set_values(labs.bells(), "xor", 2)
    point(lab, 0, (1, 1), (1.2, -1.2))
    assert played(set_values(lab, None, None, None, None, 2, -0.5))[1] <= 2


def test_13_the_learners_slope_trains_the_widths():
    exercise = EXERCISES["width_slope"]
    assert played(labs.bells(exercise.solution)) == played(labs.bells())
    flipped = labs.bells(exercise.mistakes[0].function)
    assert played(flipped)[0] > 0.5 and numbers(flipped, "σ = #") > 6.6


@pytest.mark.parametrize("seed", range(3))
def test_13_far_away_the_bells_give_their_bias_and_the_mlp_is_sure(seed):
    angles = np.linspace(0, 6, 20)
    far = 40 * np.column_stack([np.cos(angles), np.sin(angles)])
    mlp, rbf, svm = (model.decision_function(far) for model in trained("moons", seed)[1])
    assert np.median(np.abs(mlp)) > 20
    assert np.ptp(rbf) < 1e-3 and np.ptp(svm) < 1e-3 and max(abs(rbf[0]), abs(svm[0])) < 0.5
    assert all(model.decision_function(far).max() < -1 for model in trained("rings", seed)[1])
