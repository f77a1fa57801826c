"""The interactive experiments, and the framework that they are built on.

`labs.pruning` is the function `pruning` in the file `pruning.py`, in whichever lesson has it.
"""

from typing import Any

from helpers import lookup
from helpers.labs.lab import Lab as Lab


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    module = lookup.find_module(name, stem=name.lower())
    if module is None:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(module, name)


def __dir__() -> list[str]:
    files = lookup.lesson_files()
    labs = [file.stem for file in files if file.stem in lookup.public_names(file)]
    return sorted(["Lab", "Project", *labs])
