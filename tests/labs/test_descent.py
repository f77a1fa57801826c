import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.lessons.l03_gradient_descent.exercises import update
from helpers.lessons.shared.animal_editor import MAX_ANIMALS, REMOVE
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, numbers, point, press, set_values, shown, text, view

DATA = helpers.load("animals")
EPOCH = (1 / 30, True)


@pytest.fixture
def lab():
    return shown(labs.descent())


def test_the_numbers_shown_are_those_of_the_delta_rule(lab):
    w, b = np.array([0.0, 1.0]), -2.5
    for step in range(30):
        row = step % 24
        assert f"Next: {DATA.row_names[row]}," in text(lab)
        new_w, new_b = update(w, b, DATA.X[row], DATA.t[row], 0.1)
        results = text(lab).replace("(", "").replace(")", "").split("←")[1:]
        shown_weights = [
            float(part.split("= ")[1].split()[0].replace("−", "-")) for part in results
        ]
        assert shown_weights == pytest.approx([*new_w, new_b], abs=5e-5)
        assert numbers(lab, "slice at b = #") == pytest.approx(b, abs=5e-3)
        w, b = new_w, new_b
        press(lab, "Step")


def test_step_back_undoes_a_step_exactly(lab):
    press(lab, "Step", 3)
    before = view(lab)
    press(lab, "Step", 50)
    press(lab, "Step back", 50)
    assert view(lab) == before


def test_an_epoch_is_24_steps(lab):
    press(set_values(lab, EPOCH), "Step", 2)
    slow = shown(labs.descent())
    press(slow, "Step", 48)
    assert view(lab)[1] == view(slow)[1]


def test_ticks_advance_only_while_playing(lab):
    for label, steps in (("Play", 1), ("Pause", 1), ("Play", 2), ("Reset", 0)):
        press(lab, label)
        lab.answer({"type": "tick"})
        assert numbers(lab, "Steps taken: #") == steps


def test_play_ends_at_the_limit():
    lab = set_values(labs.descent(), EPOCH)
    press(lab, "Play")
    for _ in range(201):
        lab.answer({"type": "tick"})
    assert "stops after 4800 steps" in text(lab)
    assert lab.clock.interval is None and control(lab, "Step").disabled


def test_animals_are_added_moved_and_removed(lab):
    point(lab, 0, (3.9, 3.9))
    assert "of 25" in text(lab)
    point(lab, 0, DATA.X[0], (2.0, 2.0), (-9, 0.1))
    assert numbers(lab, "wolf, with x = (#, #)") == [0, 0.1]
    point(set_values(lab, None, REMOVE), 0, (0, 0.1))
    assert "Next: rabbit" in text(lab) and "of 24" in text(lab)


def test_removing_another_animal_keeps_the_turn(lab):
    press(lab, "Step", 2)
    point(set_values(lab, None, REMOVE), 0, DATA.X[0])
    assert "Next: crocodile" in text(lab)


def test_step_back_returns_to_the_animal_of_that_step_after_an_edit(lab):
    press(lab, "Step", 24)
    point(lab, 0, (3.9, 3.9))
    press(lab, "Step back")
    assert "Next: frog" in text(lab)


def test_rewind_keeps_the_animals_and_the_chosen_start(lab):
    point(lab, 0, (3.9, 3.9))
    point(lab, 1, (1, -1))
    start = view(lab)
    press(lab, "Step", 5)
    press(lab, "Rewind")
    assert view(lab) == start


def test_one_class_or_none_gives_a_picture_and_a_sentence(lab):
    press(set_values(lab, None, REMOVE), "Step", 5)
    for target, sentence in ((1, "Only one kind"), (-1, "no animals")):
        for x in DATA.X[DATA.t == target]:
            point(lab, 0, x)
        for button in ("Step", "Step back", "Play"):
            press(lab, button)
            assert_healthy(lab)
        assert sentence in text(lab)
    point(set_values(lab, None, 1), 0, (2, 2))
    assert "Next: new animal 1" in text(lab)


def test_the_number_of_animals_is_limited(lab):
    for x1 in np.arange(0, 4.1, 0.4):
        for x2 in np.arange(0, 3.3, 0.4):
            point(lab, 0, (x1, x2))
    assert f"of {MAX_ANIMALS}." in text(lab) and "room for" in text(lab)


def test_overflow_is_called_divergence():
    assert "diverged" in text(labs.descent(eta=1e308))
    lab = shown(labs.descent(lambda w, b, x, t, eta: (w * 1e30, b)))
    press(lab, "Step", 4)
    assert "diverged" in text(lab)
    press(lab, "Reset")
    assert_healthy(lab)
