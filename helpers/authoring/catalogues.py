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
    """Return the path of the package's catalogue for a `language`."""
    return CATALOGUES / language / "LC_MESSAGES" / "helpers.po"


def of_lesson(language: str, lesson: Path) -> Path:
    """Return the path of a `language`'s catalogue for the code in the notebook `lesson`."""
    number = lesson.name[:2]
    return CATALOGUES / language / "lessons" / f"{number}.po"


def package_texts() -> Iterator[Found]:
    """Yield each text of the package that needs a translation, with the name of its file.

    These are the texts marked with `_` or `N_`, the animals' names, and the comments and strings
    of the functions whose source learners see.
    """
    for file, _line, message, *_rest in extract_from_dir(CATALOGUES.parent):
        yield str(message), file
    for name in read_columns("animals.csv")["name"]:
        yield name, "animals.csv"
    solutions = [exercise.solution for exercise in all_exercises().values()]
    for function in [*solutions, *SHOWN_IN_LESSONS]:
        file = function.__module__.removeprefix("helpers.").replace(".", "/") + ".py"
        for text in texts_in(own_source(function)):
            yield text, file


def read(path: Path) -> Catalog:
    """Return the catalogue in the .po file at `path`."""
    return read_po(io.BytesIO(path.read_bytes()))


def translations(catalogue: Catalog) -> dict[str, str]:
    """Return the finished translations of a `catalogue`, by their English texts.

    A fuzzy one is left out, because it is only Babel's guess from an earlier English text.
    """
    return {
        str(message.id): str(message.string)
        for message in catalogue
        if message.id and message.string and not message.fuzzy
    }


def update(path: Path, language: str, texts: Iterable[Found]) -> list[str]:
    """Make a catalogue list exactly the given texts, and return those that need a translation.

    Parameters
    ----------
    path : Path
        The .po file. It is created if it does not exist.
    language : str
        The code of its language, such as "de".
    texts : iterable of (str, str)
        Each English text, and the file that it stands in, or "" to name no file.
    """
    template = Catalog()
    for text, file in texts:
        template.add(text, locations=[(file, 0)] if file else [])
    catalogue = read(path) if path.exists() else _empty_catalogue(language)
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
    """Write the .mo file that gettext reads, beside the .po file at `path`."""
    compiled = io.BytesIO()
    write_mo(compiled, read(path))
    write_whole(path.with_suffix(".mo"), compiled.getvalue())


def _empty_catalogue(language: str) -> Catalog:
    project = "Neuron Notebooks"
    return Catalog(
        language,
        header_comment="",
        project=project,
        version="1",
        fuzzy=False,
        msgid_bugs_address=project,
        last_translator=project,
        language_team=project,
    )
