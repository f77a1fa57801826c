"""What the folded answers of lesson 16 say about its labs."""

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l16_hopfield_networks.capacity import measure
from helpers.lessons.l16_hopfield_networks.digits import projection_rule
from helpers.networks.hopfield import one_at_a_time
from tests.exercises.catalogue import EXERCISES
from tests.labs.handling import finished, numbers, point, press, read, set_values, text

# The pictures of the lab `memory` that answer to the pointer.
STATE_PANEL = 0
STORED_PANEL = 1


def recalled(lab):
    press(lab, "Play")
    return text(finished(lab))


def test_covered_pictures_come_back():
    lab = set_values(labs.memory(), 0, True)
    for number, place in enumerate([(5, 5), (16, 5), (5, 16)], start=1):
        point(lab, STORED_PANEL, place)
        assert f"At rest in picture {number}" in recalled(lab)


@pytest.mark.parametrize(
    ("flipped", "words", "least", "most"),
    [
        (35, "in picture 1", 17, 20),
        (45, "in picture 1", 1, 9),
        (75, "negative of picture 1", 20, 20),
    ],
)
def test_how_much_noise_it_bears(flipped, words, least, most):
    lab = set_values(labs.memory(), flipped)
    count = 0
    for _trial in range(20):
        if words in recalled(lab):
            count += 1
        press(lab, "Other noise")
    assert least <= count <= most


def test_a_mixture_is_a_shallow_valley_and_all_at_once_can_swing():
    lab = labs.memory()
    press(lab, "Mix three")
    assert "spurious" in text(lab)
    assert numbers(lab, "E = #") > -4500

    press(lab, "Reset")
    press(lab, "Forget the last", times=2)
    set_values(lab, 50, False, True)
    assert "swings between two states" in recalled(lab)

    press(lab, "Forget the last", times=2)
    assert lab.error is None
    assert "Nothing is stored" in text(lab)


def test_a_drawing_is_stored_and_mended_but_a_near_copy_melts():
    lab = labs.memory()
    press(lab, "Wipe")
    zigzag = []
    for column in range(4):
        zigzag += [(column + 0.5, 0.5), (column + 0.5, 9.5)]
    point(lab, STATE_PANEL, *zigzag)
    press(lab, "Store")
    set_values(lab, 20)
    assert "At rest in picture 4" in recalled(lab)

    press(lab, "Reset")
    set_values(lab, 0)
    short_stroke = [(column + 0.5, 9.5) for column in range(5)]
    point(lab, STATE_PANEL, *short_stroke)
    press(lab, "Store")
    point(lab, STORED_PANEL, (5, 5))
    assert "spurious" in recalled(lab)


def test_negative_weights_run_away_from_the_pictures():
    with_flipped_sign = EXERCISES["hebb_weights"].mistakes[0].function
    lab = labs.memory(with_flipped_sign)
    assert "At rest" in recalled(lab)
    assert numbers(lab, "Overlaps: #, #, #") == pytest.approx([0, 0, 0], abs=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_the_memory_breaks_down_a_little_above_0_138(seed):
    assert measure(1000, 0.14, seed).surviving > 0.85
    overloaded = measure(1000, 0.2, seed)
    assert overloaded.surviving < 0.15
    assert overloaded.unstable == pytest.approx(0.0126, abs=0.003)  # Φ(-√5)
    assert measure(100, 0.2, seed).surviving > 0.15


def test_which_digits_are_stable():
    lab = labs.digits()
    stable = "# of # stored"
    three_digits = [digit in (3, 4, 6) for digit in range(10)]
    all_digits = [True for _digit in range(10)]
    assert read(lab, stable, *three_digits) == [3, 3]
    assert read(lab, stable, *all_digits) == [0, 10]
    assert numbers(lab, "overlap is #") == 0.55
    assert read(lab, stable, *all_digits, projection_rule) == [10, 10]


def test_the_projection_rule_mends_noisy_digits():
    patterns = helpers.mean_digits().reshape(10, 64).astype(float)
    w = projection_rule(patterns)
    rng = np.random.default_rng(0)
    flips = rng.choice([-1, 1], (10, 10, 64), p=[0.08, 0.92])  # [trial, digit, pixel]
    is_mended = []
    for cues in patterns * flips:
        for cue, pattern in zip(cues, patterns, strict=True):
            states = [cue, *one_at_a_time(w, cue, rng)]
            is_mended.append(np.array_equal(states[-1], pattern))
    assert np.mean(is_mended) > 0.8


def test_with_hebbs_rule_all_ten_digits_end_in_one_state():
    digits = helpers.mean_digits()
    final_states = helpers.Hopfield().fit(digits).recall(digits)
    assert len(np.unique(final_states, axis=0)) == 1
