"""Move everything in a lab, and fail if it breaks or if nothing happens."""

import ipywidgets
import numpy as np

from helpers.language import _
from tests.labs.handling import controls, extremes, pictures, press, shown, text, view


def assert_healthy(lab):
    assert lab.error is None, text(lab)
    assert text(lab).strip()
    assert "nan" not in text(lab).split()
    for painter, picture in zip(lab.figure.painters, pictures(lab), strict=True):
        assert picture.std() > 10, f"blank: {painter.description}"
        assert_nothing_clipped(picture, painter.description)


def assert_nothing_clipped(picture, description):
    edges = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])
    assert edges.min() > 240, f"something runs over the edge: {description}"


def move_every_control(lab):
    opening = view(shown(lab))
    assert_healthy(lab)
    buttons = [widget for widget in controls(lab) if isinstance(widget, ipywidgets.Button)]
    for widget in controls(lab):
        if widget not in buttons and not widget.disabled:
            _move_to_extremes(lab, widget)
            press(lab, "Reset")
            assert view(lab) == opening, f"Reset did not undo {widget.description!r}"
    for panel in lab.figure.key_help:
        assert _pointing_shows(lab, panel), f"the pointer does nothing in picture {panel}"
        press(lab, "Reset")
    for button in buttons:
        if button.description != _("Reset"):
            assert _pressing_shows(lab, button, buttons), f"{button.description!r} does nothing"
    press(lab, "Reset")
    assert view(lab) == opening


def _move_to_extremes(lab, widget):
    first, opening, changed = widget.value, view(lab), False
    for value in extremes(widget):
        widget.value = value
        assert_healthy(lab)
        if value != first:
            assert view(lab) != opening, f"{widget.description!r} = {value} changes nothing"
            changed = True
    assert changed


def _pointing_shows(lab, panel):
    before = view(lab)
    for x, y in np.random.default_rng(0).uniform(0.1, 0.9, (300, 2)):
        lab.answer({"type": "pointer", "panel": panel, "phase": "down", "x": x, "y": y})
        assert_healthy(lab)
        if view(lab) != before:
            return True
    return False


def _pressing_shows(lab, button, buttons):
    """Some buttons, such as Step back, have an effect only after another one."""
    for earlier in buttons:
        press(lab, "Reset")
        earlier.click()
        before = view(lab)
        button.click()
        if lab.clock.interval:
            lab.answer({"type": "tick"})
        assert_healthy(lab)
        if view(lab) != before:
            return True
    return False


def _any_value(widget, rng):
    """For a slider: as often one of its ends as a notch between them."""
    if hasattr(widget, "step") and rng.random() < 0.5:
        notches = round((widget.max - widget.min) / widget.step)
        place = widget.min + widget.step * int(rng.integers(notches + 1))
        return widget.base**place if hasattr(widget, "base") else place
    values = extremes(widget)
    return values[rng.integers(len(values))]


def random_walk(lab, rng, actions):
    shown(lab)
    for _action in range(actions):
        widget = rng.choice(controls(lab))
        if lab.figure.key_help and rng.random() < 0.4:
            panel, (x, y) = int(rng.choice(list(lab.figure.key_help))), rng.uniform(-0.1, 1.1, 2)
            phase = rng.choice(["down", "move"])
            lab.answer({"type": "pointer", "panel": panel, "phase": phase, "x": x, "y": y})
        elif isinstance(widget, ipywidgets.Button):
            widget.click()
        elif not widget.disabled:
            widget.value = _any_value(widget, rng)
        assert lab.error is None, text(lab)
        if lab.clock.interval:
            lab.answer({"type": "tick"})
    assert_healthy(lab)
