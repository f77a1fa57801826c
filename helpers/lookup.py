"""Find a lab, a figure or an exercise by its name, and import only the lesson that has it."""

import importlib
import re
from functools import cache
from pathlib import Path
from types import ModuleType

LESSONS = Path(__file__).parent / "lessons"


def lesson_files(stem: str = "*") -> list[Path]:
    """Return the lessons' files that have this `stem`, in the order of the lessons."""
    return sorted(LESSONS.glob(f"l[0-9][0-9]_*/{stem}.py"))


@cache
def public_names(file: Path) -> list[str]:
    """Return the public functions and classes of a `file`, without importing it."""
    return re.findall(r"^(?:def|class) ([A-Za-z]\w*)", file.read_text("utf-8"), re.MULTILINE)


def import_lesson_file(file: Path) -> ModuleType:
    """Import a `file` that lies in a lesson's folder."""
    return importlib.import_module(f"helpers.lessons.{file.parent.name}.{file.stem}")


def find_module(name: str, stem: str) -> ModuleType | None:
    """Return the module that is called `stem` and defines `name`, or None if no lesson has one."""
    if not name.isidentifier():
        return None
    for file in lesson_files(stem):
        if name in public_names(file):
            return import_lesson_file(file)
    return None
