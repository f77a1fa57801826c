"""Use a lab as the browser does, without a browser."""

import html
import re
from datetime import UTC, datetime

import ipywidgets
import numpy as np

from helpers.labs.lifetime import widgets_under
from helpers.language import _


def shown(lab):
    lab.answer({"type": "show", "scales": [1] * len(lab.figure.painters)})
    return lab


def text(lab):
    return html.unescape(re.sub("<[^>]+>", "", re.sub("</(p|td|li)>", " ", lab.readout))).replace(
        "\u00a0", " "
    )


def numbers(lab, pattern):
    """The numbers that stand in the read-out where the pattern has a #."""
    number = r"([−+]?[\d.]*\d(?:·10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)"
    found = re.search(re.escape(pattern).replace(r"\#", number), text(lab))
    assert found, text(lab)
    plain = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
    values = [float(group.replace("·10", "e").translate(plain)) for group in found.groups()]
    return values[0] if len(values) == 1 else values


def pictures(lab):
    return [np.array(painter.paint(1).convert("RGB")) for painter in lab.figure.painters]


def view(lab):
    """All that the learner sees, in a form that can be compared."""
    return text(lab), [picture.tobytes() for picture in pictures(lab)]


def controls(lab):
    """Found in the widget tree, so that a control of a new kind cannot be missed."""
    passive = (
        ipywidgets.Box,
        ipywidgets.Label,
        ipywidgets.Layout,
        ipywidgets.Style,
        type(lab.figure),
    )
    return [widget for widget in widgets_under(lab.widget) if not isinstance(widget, passive)]


def control(lab, label):
    (found,) = [widget for widget in controls(lab) if widget.description == label]
    return found


def press(lab, label, times=1):
    for _time in range(times):
        control(lab, _(label)).click()


def set_values(lab, *values):
    """In the order of the lab's controls; None leaves one as it is."""
    settable = [widget for widget in controls(lab) if widget.has_trait("value")]
    for widget, value in zip(settable, values, strict=False):
        if value is not None:
            widget.value = value
    return lab


def finished(lab):
    while lab.clock.interval is not None:
        lab.answer({"type": "tick"})
    return lab


def read(lab, pattern, *values):
    return numbers(set_values(lab, *values), pattern)


def as_upload(name, content):
    return (
        {
            "name": name,
            "type": "",
            "size": len(content),
            "content": memoryview(content),
            "last_modified": datetime.now(UTC),
        },
    )


def extremes(widget):
    if isinstance(widget, ipywidgets.FloatLogSlider):
        return [widget.base**widget.min, widget.base**widget.max]
    if isinstance(widget, ipywidgets.FloatSlider | ipywidgets.IntSlider):
        return [widget.min, widget.max]
    if isinstance(widget, ipywidgets.Checkbox):
        return [False, True]
    if isinstance(widget, ipywidgets.Dropdown):
        return [value for _label, value in widget.options]
    if isinstance(widget, ipywidgets.Text):
        return ["no such file"]
    if isinstance(widget, ipywidgets.FileUpload):
        return [as_upload("small.csv", b"x,kind\n1.5,a\n2.5,a\n2,a\n3,b\n1,b\n4,b\n")]
    raise TypeError(f"Teach extremes() how to move a {type(widget).__name__}.")


def point(lab, panel, *places):
    """Press at the first place, in the units of the axes, and drag through the others."""
    figure = lab.figure.painters[panel].figure
    for i, place in enumerate(places):
        x, y = (figure.axes[0].transData - figure.transFigure).transform(place)
        phase = "move" if i else "down"
        lab.answer({"type": "pointer", "panel": panel, "phase": phase, "x": x, "y": 1 - y})
