"""What lesson 12 says about its labs and its exercises."""

import numpy as np
from scipy.spatial.distance import cdist

from helpers import labs, load
from tests.labs.handling import numbers, point, press, read, set_values, text


def test_only_support_vectors_hold_the_street():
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


def test_with_one_kind_of_animal_there_is_a_sentence():
    lab, animals = set_values(labs.margin(), None, 0), load("animals")
    for place in animals.X[animals.t > 0]:
        point(lab, 0, place)
    assert lab.error is None and "both kinds" in text(lab)


def test_kernels_and_their_widths():
    lab, wrong = labs.kernels(), "new points, #"
    kernels = ["linear", "polynomial, degree 2", "polynomial, degree 3", "Gaussian"]
    assert [read(lab, wrong, "moons", k) < 10 for k in kernels] == [False, False, True, True]
    assert [read(lab, wrong, "rings", k) < 10 for k in kernels] == [False, True, True, True]
    assert 20 < read(lab, wrong, None, None, 1, 0.1) < 30 and numbers(lab, "Mistakes: #") == 0
    assert read(lab, "Mistakes: #", None, None, 1, 10) > 10
    assert numbers(labs.kernels(lambda A, B, sigma: np.exp(-cdist(A, B) / sigma)), wrong) < 10
