"""What the folded answers of lesson 12 say about its labs."""

import numpy as np
from scipy.spatial.distance import cdist

from helpers import labs, load
from helpers.lessons.shared.animal_editor import REMOVE
from tests.labs.handling import numbers, point, press, read, set_values, text

WIDTH = "The street is # wide."
WIDTH_AND_SUPPORT_VECTORS = "The street is # wide. # of"
MISTAKES = "Mistakes: #"
TEST_ERROR = "new points, #"


def test_only_support_vectors_hold_the_margin():
    lab = labs.margin()
    opening = text(lab)
    point(lab, 0, (3.7, 0.4), (3.0, 0.1))  # an animal far from the margin
    assert text(lab) == opening
    assert numbers(lab, WIDTH_AND_SUPPORT_VECTORS) == [0.88, 3]
    point(lab, 0, (1.7, 2.2), (1.7, 1.9))  # a support vector
    assert numbers(lab, WIDTH) < 0.8

    press(lab, "Reset")
    assert read(lab, WIDTH_AND_SUPPORT_VECTORS, 0.1) == [2.11, 14]

    press(lab, "Reset")
    point(lab, 0, (1.6, 1.7))  # a new animal
    assert numbers(lab, WIDTH) < 0.3
    assert numbers(lab, MISTAKES) == 0
    assert read(lab, WIDTH, 1) > 1
    assert numbers(lab, MISTAKES) == 1


def test_with_one_kind_of_animal_there_is_a_sentence():
    lab = set_values(labs.margin(), None, REMOVE)
    animals = load("animals")
    for place in animals.X[animals.t > 0]:
        point(lab, 0, place)
    assert lab.error is None
    assert "both kinds" in text(lab)


def test_kernels_and_their_widths():
    lab = labs.kernels()

    def good_kernels(shape):
        kernels = ["linear", "polynomial, degree 2", "polynomial, degree 3", "Gaussian"]
        return [kernel for kernel in kernels if read(lab, TEST_ERROR, shape, kernel) < 10]

    assert good_kernels("moons") == ["polynomial, degree 3", "Gaussian"]
    assert good_kernels("rings") == ["polynomial, degree 2", "polynomial, degree 3", "Gaussian"]

    # The last two sliders are C and σ.
    assert 20 < read(lab, TEST_ERROR, None, None, 1, 0.1) < 30
    assert numbers(lab, MISTAKES) == 0
    assert read(lab, MISTAKES, None, None, 1, 10) > 10


def test_another_kernel_of_the_learners_works_too():
    def laplace_table(A, B, sigma):
        return np.exp(-cdist(A, B) / sigma)

    assert numbers(labs.kernels(laplace_table), TEST_ERROR) < 10
