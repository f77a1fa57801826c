"""Where the data files and the lessons are."""

from pathlib import Path

from helpers.language import SOURCE_LANGUAGE

_PACKAGE = Path(__file__).parent
# A wheel holds both folders inside the package, a checkout beside it.
_HOME = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
NOTEBOOKS = _HOME / "notebooks"


def lessons(language: str) -> list[Path]:
    """Return the paths of the lessons' notebooks in a `language`, such as "de", in their order."""
    folder = NOTEBOOKS if language == SOURCE_LANGUAGE else NOTEBOOKS / language
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))
