"""A menu of the invented data sets in a plane, such as the rings and the moons."""

from collections.abc import Iterable
from typing import Any

from helpers.datasets.shapes import SHAPES
from helpers.labs.lab import Lab
from helpers.language import _


def shape_menu(lab: Lab, names: Iterable[str]) -> Any:
    """Add a menu to the `lab`, and return it. Its value is one of the `names` of `SHAPES`."""
    options = {}
    for name in names:
        label, _make = SHAPES[name]
        options[_(label)] = name
    return lab.choice(_("data"), options)
