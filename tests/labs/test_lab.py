import re
import threading
from pathlib import Path

import numpy as np
import pytest

import helpers
from helpers import labs
from helpers.work import finish
from tests.labs.exercising import move_every_control
from tests.labs.handling import point, press, set_values, shown, text, view


def line_lab(readout=lambda height: f"height {height}"):
    lab = labs.Lab("A line")
    height = lab.slider("height", 0, 1, 0.5)
    (line,) = lab.axes("a line", ylim=(-1, 2)).plot([0, 1], [0, 0], animated=True)
    lab.axes("nothing moves here").plot([0, 1])

    @lab.draw
    def draw():
        line.set_ydata([0, height.value])
        return readout(height.value)

    return lab


def frames_of(lab):
    """Return a list that collects the frames that the lab sends from now on."""
    frames = []
    shown(lab).figure.send = lambda frame, buffers: frames.append(frame)
    return frames


def test_a_move_sends_one_frame_with_only_the_changed_picture():
    lab = line_lab()
    frames = frames_of(lab)
    set_values(lab, 0.7)
    assert [(frame["panels"], frame["readout"]) for frame in frames] == [([0], "height 0.7")]


def test_reset_redraws_once_however_many_controls_it_moves():
    lab = set_values(labs.cost(), 1, 2, 3, True)
    frames = frames_of(lab)
    press(lab, "Reset")
    assert len(frames) == 1


def test_an_exception_in_a_callback_is_shown_and_the_lab_recovers():
    lab = set_values(shown(line_lab(lambda height: str(1 / height))), 0.0)
    assert "ZeroDivisionError" in text(lab)
    set_values(lab, 0.25)
    assert lab.error is None
    assert text(lab) == "4.0"


def test_a_planted_exception_fails_the_control_test():
    move_every_control(line_lab())
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        move_every_control(line_lab(lambda height: str(1 / height)))


def test_a_dead_control_fails_the_control_test():
    lab = line_lab()
    lab.switch("unused")
    lab.draw(lambda: "always the same")
    with pytest.raises(AssertionError, match="changes nothing"):
        move_every_control(lab)


def test_an_error_in_the_first_drawing_reaches_the_author():
    with pytest.raises(KeyError):
        line_lab(lambda height: {}[height])


def test_a_plain_readout_stays_text():
    lab = line_lab(lambda height: "<b>$x_1$")
    assert lab.readout == "&lt;b&gt;$x_1$"
    bundle, _metadata = lab._repr_mimebundle_()
    assert "<b>$x_1$" not in bundle["text/html"]


def test_the_pointer_arrives_in_the_units_of_the_axes_and_not_from_outside():
    lab = line_lab()
    places = []
    axes = lab.figure.painters[0].figure.axes[0]
    lab.on_pointer(axes, lambda pointer: places.append(pointer.position))
    point(shown(lab), 0, (0.25, 1.5), (0.5, 99))
    point(lab, 0, (0.5, -1.2), (0.5, 0))
    np.testing.assert_allclose(places, [(0.25, 1.5), (0.5, 2)])


def test_two_threads_can_use_one_lab():
    lab = shown(labs.cost())
    errors = []

    def use(action):
        for value in np.linspace(-2, 2, 8):
            action(value)
            errors.append(lab.error)

    actions = [lambda value: set_values(lab, value), lambda value: lab._repr_mimebundle_()]
    threads = [threading.Thread(target=use, args=[action]) for action in actions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert errors == [None] * 16
    assert view(lab) == view(set_values(shown(labs.cost()), 2))


def test_the_examples_in_the_authors_guide_work():
    guide = (Path(__file__).parents[2] / "docs" / "writing.md").read_text(encoding="utf-8")
    lab_code, work_code, exercise_code = re.findall("```python\n(.*?)```", guide, re.S)
    work_names = {"helpers": helpers}
    exec(work_code, work_names)
    assert finish(work_names["accuracy"](8)) > 0.8
    notebook = {}
    exec(lab_code + exercise_code, notebook)
    filled_lines = [line for line in lab_code.splitlines() if line]
    assert len(filled_lines) <= 20
    move_every_control(notebook["lab"])
    assert notebook["feedback"].message == notebook["slope_exercise"].mistakes[0].message


def test_a_logarithmic_slider_starts_on_a_step():
    slider = labs.Lab("").log_slider("size", 0.25, 8, 1.01)
    assert (slider.min, slider.max, slider.value) == (-0.6, 0.9, 1)


def test_a_slider_that_follows_is_not_taken_for_moved_even_when_the_browser_echoes_it():
    lab = labs.Lab("")
    moves = []
    slider = lab.slider("follower", 0, 1, 0, step=0.1)
    lab.on_change(slider, lambda: moves.append(slider.value))
    lab.draw(lambda: lab.follow(slider, 0.33))
    assert slider.value == pytest.approx(0.3)
    slider.value = 0.3
    slider.value = 0.5
    assert moves == [0.5]


def test_a_menu_that_follows_is_not_taken_for_moved_when_it_gets_new_entries():
    lab = labs.Lab("")
    moves = []
    menu = lab.choice("follower", {"a": 1, "b": 2})
    lab.on_change(menu, lambda: moves.append(menu.value))
    lab.draw(lambda: "")
    lab.follow(menu, 4, {"c": 3, "d": 4})
    assert (menu.label, menu.value, moves) == ("d", 4, [])
    menu.value = 3
    menu.value = 4
    assert moves == [3, 4]
