"""Write the front pages, and a page for each lesson."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jinja2

from helpers.language import SOURCE_LANGUAGE, language, set_language
from helpers.teacher.site import preview, texts
from helpers.teacher.site.lessons import Lesson

LINK_TO_LESSON = re.compile(r"\]\((?:\./)?(\d\d)_[^)#/]*\.ipynb")
COVER_LESSON = "14"  # its first lab's pictures stand on the front page
LANGUAGE_NAMES = {"en": "English", "de": "Deutsch"}

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def write(site: Path, app: Path, lessons: list[Lesson], lite_config: dict[str, Any]) -> None:
    """Write the pages.

    Parameters
    ----------
    site, app : Path
        The site's folder, and the one inside it that has the scripts and Python.
    lessons : list of Lesson
        The lessons of all languages.
    lite_config : dict
        JupyterLite's settings.
    """
    codes = sorted({lesson.language for lesson in lessons}, key=SOURCE_LANGUAGE.__ne__)
    front_pages = {code: f"{code}/" for code in codes} | {codes[0]: ""}
    for code in codes:
        edition = [lesson for lesson in lessons if lesson.language == code]
        with _speaking(code):
            shared = {"app": app.name, "language": code, "text": texts.for_pages()}
            _write_front_page(site, front_pages, edition, shared)
            for lesson in edition:
                settings = {
                    "lesson": f"{code}/{lesson.number}",
                    "cells": [_cell_for_the_notebook(cell) for cell in lesson.cells],
                    "lite": lite_config,
                    "text": shared["text"],
                    "offline": _needed_offline(site, app, edition, front_pages[code]),
                }
                page = TEMPLATES.get_template("lesson.html").render(
                    root="../../../",
                    front_page=front_pages[code],
                    lesson=lesson,
                    cells=[_cell_for_the_preview(cell) for cell in lesson.cells],
                    settings=settings,
                    **shared,
                )
                _write_page(site / lesson.address, page)


@contextmanager
def _speaking(code: str) -> Iterator[None]:
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def _write_front_page(
    site: Path, front_pages: dict[str, str], edition: list[Lesson], shared: dict[str, Any]
) -> None:
    address = front_pages[shared["language"]]
    page = TEMPLATES.get_template("front.html").render(
        root="../" if address else "./",
        lessons=edition,
        front_pages=front_pages,
        language_names=LANGUAGE_NAMES,
        pictures=_cover_pictures(edition),
        prose=preview.prose,
        **shared,
    )
    _write_page(site / address, page)


def _cover_pictures(edition: list[Lesson]) -> list[str]:
    for lesson in sorted(edition, key=lambda lesson: lesson.number != COVER_LESSON):
        for cell in lesson.cells:
            if cell.source.startswith("labs."):
                return re.findall("<img [^>]*>", preview.stored_output(cell))
    return []


def _with_site_links(text: str) -> str:
    return LINK_TO_LESSON.sub(r"](../\1/", text)


def _cell_for_the_notebook(cell: Any) -> dict[str, str]:
    source = cell.source if cell.cell_type == "code" else _with_site_links(cell.source)
    return {"id": cell.id, "type": cell.cell_type, "source": source}


def _cell_for_the_preview(cell: Any) -> dict[str, str]:
    if cell.cell_type == "markdown":
        return {"id": cell.id, "prose": preview.prose(_with_site_links(cell.source))}
    return {"id": cell.id, "code": cell.source, "output": preview.stored_output(cell)}


def _needed_offline(site: Path, app: Path, edition: list[Lesson], front_page: str) -> list[str]:
    """What a lesson may need later on. The page adds all that it has already loaded."""
    files = []
    for pattern in ("*.js", "*.css", "python/*", "build/*.woff2", "extensions/**/static/*.js"):
        files += [file.relative_to(site).as_posix() for file in sorted(app.glob(pattern))]
    return [front_page, *(lesson.address for lesson in edition), *files]


def _write_page(folder: Path, page: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.html").write_text(page, encoding="utf-8")
