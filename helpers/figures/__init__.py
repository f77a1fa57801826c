"""The lessons' illustrations. `Picture(figure, description)` shows one of your own.

`figures.three_fits` is the function `three_fits` in the `figures.py` of whichever lesson has it.
"""

from typing import Any

from helpers import lookup
from helpers.figures.picture import Picture as Picture


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    module = lookup.find_module(name, stem="figures")
    if module is None:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(module, name)


def __dir__() -> list[str]:
    names = ["Picture"]
    for file in lookup.lesson_files("figures"):
        names += lookup.public_names(file)
    return sorted(names)
