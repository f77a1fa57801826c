"""The gettext catalogues: one for the package, and one for the code of each lesson."""

import io
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from helpers.classifiers.smo import smo
from helpers.code_texts import own_source, texts_in
from helpers.datasets.columns import read_columns
from helpers.exercises.catalogue import all_exercises
from helpers.language import CATALOGUES
from helpers.networks.network import Network
from helpers.storage.files import write_whole

Found = tuple[str, str]  # an English text, and the file that it stands in
SHOWN_IN_LESSONS: tuple[Callable[..., object], ...] = (Network.backward, smo)


def of_package(language: str) -> Path:
    return CATALOGUES / language / "LC_MESSAGES" / "helpers.po"


def of_lesson(language: str, lesson: Path) -> Path:
    return CATALOGUES / language / "lessons" / f"{lesson.name[:2]}.po"


def package_texts() -> Iterator[Found]:
    """What is marked with `_` or `N_`, the animals' names, and the comments that learners see."""
    for file, _line, message, *_rest in extract_from_dir(CATALOGUES.parent):
        yield str(message), file
    for name in read_columns("animals.csv")["name"]:
        yield name, "animals.csv"
    for function in (
        *(exercise.solution for exercise in all_exercises().values()),
        *SHOWN_IN_LESSONS,
    ):
        for text in texts_in(own_source(function)):
            yield text, function.__module__.removeprefix("helpers.").replace(".", "/") + ".py"


def read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_bytes()))


def translations(catalogue: Catalog) -> dict[str, str]:
    """Only the finished ones. A fuzzy one is Babel's guess from an earlier English text."""
    return {str(m.id): str(m.string) for m in catalogue if m.id and m.string and not m.fuzzy}


def update(path: Path, language: str, texts: Iterable[Found]) -> list[str]:
    """Make the catalogue list exactly these texts. Gives those that need a translation."""
    template = Catalog()
    for text, file in texts:
        template.add(text, locations=[(file, 0)] if file else [])
    catalogue = read(path) if path.exists() else _new(language)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # guessed, and wrong for code
    file_bytes = io.BytesIO()
    write_po(file_bytes, catalogue, width=100, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, file_bytes.getvalue())
    done = translations(catalogue)
    return [str(message.id) for message in catalogue if message.id and message.id not in done]


def compile_for_gettext(path: Path) -> None:
    write_mo(compiled := io.BytesIO(), read(path))
    write_whole(path.with_suffix(".mo"), compiled.getvalue())


def _new(language: str) -> Catalog:
    project = "Neuron Notebooks"
    people = dict.fromkeys(["msgid_bugs_address", "last_translator", "language_team"], project)
    return Catalog(language, header_comment="", project=project, version="1", fuzzy=False, **people)
