"""An edition's notebook has its own prose, and the English notebook's code."""

import hashlib
from pathlib import Path
from typing import Any

import nbformat

from helpers.bundled import NOTEBOOKS
from helpers.code_texts import texts_in, translated
from helpers.language import SOURCE_LANGUAGE

STAMP = "translates"  # in a text cell's metadata: the fingerprint of the English passage
COPY = "copy_of"  # the same, while the cell still holds that English


def counterpart(language: str, english: Path) -> Path:
    """The two share only their number. A new one gets a name that is sure to differ."""
    found = (NOTEBOOKS / language).glob(f"{english.name[:3]}*.ipynb")
    return next(found, NOTEBOOKS / language / f"{english.stem}_{language}.ipynb")


def cells_of(path: Path) -> list[Any]:
    return list(nbformat.read(path, as_version=4).cells) if path.exists() else []


def fingerprint(cell: Any) -> str:
    return hashlib.sha256(cell.source.encode()).hexdigest()[:12]


def code_texts(english: Path) -> list[str]:
    code = (cell.source for cell in cells_of(english) if cell.cell_type == "code")
    return [text for source in code for text in texts_in(source) if text != _code(SOURCE_LANGUAGE)]


def carried_over(language: str, english: Path, words: dict[str, str], accept: bool) -> list[Any]:
    """The edition's cells as they should be. With `accept`, all its prose counts as up to date.

    Prose that belongs to no English passage goes to the end, so that none is lost.
    """
    words = words | {_code(SOURCE_LANGUAGE): _code(language)}
    prose = [
        cell
        for cell in cells_of(counterpart(language, english))
        if cell.cell_type != "code" and cell.metadata.get(COPY) != fingerprint(cell)
    ]
    known = {cell.id: cell for cell in prose} | {cell.metadata.get(STAMP): cell for cell in prose}
    cells = cells_of(english)
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = translated(cell.source, lambda text: words.get(text, text))
        elif own := known.get(stamp := fingerprint(cell)) or known.get(cell.id):
            cell.metadata[STAMP] = stamp if accept else own.metadata.get(STAMP, "")
            cell.source = own.source
        else:
            cell.metadata[COPY] = stamp
    placed = {cell.source for cell in cells}
    unplaced = [cell.source for cell in prose if cell.source not in placed]
    return cells + [
        nbformat.v4.new_markdown_cell(text, id=f"unplaced-{n}") for n, text in enumerate(unplaced)
    ]


def unplaced_passages(language: str, english: Path) -> list[str]:
    return [
        cell.source for cell in cells_of(counterpart(language, english))[len(cells_of(english)) :]
    ]


def stale_passages(language: str, english: Path) -> list[str]:
    """The English passages that have changed since they were translated, or never were."""
    stamps = {cell.metadata.get(STAMP) for cell in cells_of(counterpart(language, english))}
    prose = (cell for cell in cells_of(english) if cell.cell_type != "code")
    return [cell.source for cell in prose if fingerprint(cell) not in stamps]


def _code(language: str) -> str:
    return f'"{language}"'
