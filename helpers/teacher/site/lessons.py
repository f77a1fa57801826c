"""Find and read the notebooks that go onto the site."""

import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from helpers.bundled import NOTEBOOKS
from helpers.language import SOURCE_LANGUAGE, languages
from helpers.teacher.errors import BuildError

PATTERN = "[0-9][0-9]_*.ipynb"


@dataclass(frozen=True)
class Lesson:
    """A notebook's `path`, the code of its `language`, and its `cells`."""

    path: Path
    language: str
    cells: list[Any]

    @property
    def number(self) -> str:
        """The two digits with which its file's name begins."""
        return self.path.name[:2]

    @property
    def address(self) -> str:
        """Its folder in the site."""
        return f"run/{self.language}/{self.number}/"

    @property
    def title(self) -> str:
        """Its first heading, without the number."""
        return self._find(r"(?m)^# (?:\d+ · )?(.+)") or self.path.stem[3:]

    @property
    def question(self) -> str:
        """The bold paragraph with which it opens, as Markdown."""
        return self._find(r"(?m)^\*\*(.+?)\*\*$")

    @property
    def minutes(self) -> str:
        """The minutes that it says it takes, or ""."""
        return self._find(r"\*\w+ (\d+) [mM]inute")

    def _find(self, pattern: str) -> str:
        texts = (cell.source for cell in self.cells if cell.cell_type == "markdown")
        found = re.search(pattern, next(texts, ""))
        return found[1] if found else ""


def find_lessons(folder: Path | None) -> list[Lesson]:
    """Return the lessons in a `folder` and in its subfolders for languages, or the course's own."""
    folder = (folder or NOTEBOOKS).expanduser()
    paths = sorted(folder.glob(PATTERN))
    for code in languages():
        paths += sorted((folder / code).glob(PATTERN))
    if not paths:
        raise BuildError(f"{folder} holds no notebook with a name such as 01_first.ipynb.")
    lessons: dict[str, Lesson] = {}
    for path in paths:
        lesson = _read(path)
        other = lessons.setdefault(lesson.address, lesson)
        if other is not lesson:
            raise BuildError(f"{other.path} and {path} have the same number. Keep only one.")
    return list(lessons.values())


def _read(path: Path) -> Lesson:
    try:
        with warnings.catch_warnings(action="ignore"):  # of missing ids, which are given below
            notebook = nbformat.reader.reads(path.read_text(encoding="utf-8-sig"))
        cells = list(notebook.cells)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise BuildError(f"{path} is damaged, or is not a notebook.") from None
    for place, cell in enumerate(cells):
        cell.setdefault("id", f"cell-{place}")  # learners' answers are kept by these
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    chosen = re.search(r"""set_language\(["'](\w+)""", code)
    candidates = [chosen[1] if chosen else "", path.parent.name, SOURCE_LANGUAGE]
    language = next(code for code in candidates if code in languages())
    return Lesson(path, language, cells)
