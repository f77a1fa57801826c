"""Keep a translated notebook in step with the English one.

An edition's notebook has its own prose, and the English notebook's code. A passage is the text of
one cell that is not code.
"""

import hashlib
from pathlib import Path
from typing import Any

import nbformat

from helpers.bundled import NOTEBOOKS
from helpers.code_texts import texts_in, translated
from helpers.language import SOURCE_LANGUAGE

# Keys in the metadata of an edition's text cell. Each holds the fingerprint of an English passage.
TRANSLATES = "translates"  # the passage that the cell is a translation of
COPY_OF = "copy_of"  # the passage that was copied into the cell, to be translated


def counterpart(language: str, english: Path) -> Path:
    """Return the path of the notebook in a `language` that has the number of the `english` one.

    If there is none yet, the path has the English name with the language added, so that both
    editions fit into one folder.
    """
    folder = NOTEBOOKS / language
    number = english.name[:3]  # with its underscore
    new_path = folder / f"{english.stem}_{language}.ipynb"
    return next(folder.glob(f"{number}*.ipynb"), new_path)


def cells_of(path: Path) -> list[Any]:
    """Return the cells of the notebook at `path`, or an empty list if there is no such file."""
    if not path.exists():
        return []
    return list(nbformat.read(path, as_version=4).cells)


def fingerprint(cell: Any) -> str:
    """Return a short hash of the text of a `cell`."""
    return hashlib.sha256(cell.source.encode()).hexdigest()[:12]


def code_texts(english: Path) -> list[str]:
    """Return the comments and strings to translate in the code of the `english` notebook."""
    texts = []
    for cell in cells_of(english):
        if cell.cell_type == "code":
            texts += texts_in(cell.source)
    # The "en" of `set_language("en")` is replaced without a catalogue.
    return [text for text in texts if text != _quoted(SOURCE_LANGUAGE)]


def carried_over(language: str, english: Path, words: dict[str, str], accept: bool) -> list[Any]:
    """Return the cells that an edition's notebook should have: the English code, and its own prose.

    A passage with no translation is copied in English. Prose that belongs to no English passage
    goes to the end, so that none is lost.

    Parameters
    ----------
    language : str
        The code of the edition's language, such as "de".
    english : Path
        The English notebook.
    words : dict
        The translations of the comments and strings in the code.
    accept : bool
        Whether all of the edition's prose is to count as up to date.
    """
    words = words | {_quoted(SOURCE_LANGUAGE): _quoted(language)}
    prose = [cell for cell in cells_of(counterpart(language, english)) if _is_own_prose(cell)]
    by_fingerprint = {cell.metadata.get(TRANSLATES): cell for cell in prose}
    by_id = {cell.id: cell for cell in prose}  # finds a translation whose English has changed
    cells = cells_of(english)
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = translated(cell.source, lambda text: words.get(text, text))
        else:
            translation = by_fingerprint.get(fingerprint(cell)) or by_id.get(cell.id)
            _translate_passage(cell, translation, accept)
    placed = {cell.source for cell in cells}
    unplaced = [cell.source for cell in prose if cell.source not in placed]
    for number, text in enumerate(unplaced):
        cells.append(nbformat.v4.new_markdown_cell(text, id=f"unplaced-{number}"))
    return cells


def _is_own_prose(cell: Any) -> bool:
    """Return whether an edition's cell holds prose that is more than a copy of the English."""
    is_copy = cell.metadata.get(COPY_OF) == fingerprint(cell)
    return cell.cell_type != "code" and not is_copy


def _translate_passage(cell: Any, translation: Any, accept: bool) -> None:
    """Give an English cell the text of its translation, or mark it as a copy if it has none."""
    if translation is None:
        cell.metadata[COPY_OF] = fingerprint(cell)
        return
    if accept:
        cell.metadata[TRANSLATES] = fingerprint(cell)
    else:
        cell.metadata[TRANSLATES] = translation.metadata.get(TRANSLATES, "")
    cell.source = translation.source


def unplaced_passages(language: str, english: Path) -> list[str]:
    """Return the passages in a `language` that come after the last cell of the `english` lesson."""
    cells = cells_of(counterpart(language, english))
    english_count = len(cells_of(english))
    return [cell.source for cell in cells[english_count:]]


def stale_passages(language: str, english: Path) -> list[str]:
    """Return the passages of the `english` lesson that have no current translation in a `language`.

    They have changed since they were translated, or they never were.
    """
    done = {cell.metadata.get(TRANSLATES) for cell in cells_of(counterpart(language, english))}
    prose = [cell for cell in cells_of(english) if cell.cell_type != "code"]
    return [cell.source for cell in prose if fingerprint(cell) not in done]


def _quoted(language: str) -> str:
    return f'"{language}"'
