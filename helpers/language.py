"""The language of every text that a learner sees."""

import gettext
from pathlib import Path

CATALOGUES = Path(__file__).parent / "locale"
SOURCE_LANGUAGE = "en"

_translation = gettext.NullTranslations()


def languages() -> list[str]:
    """Return the codes that `set_language` accepts, with English first."""
    catalogues = CATALOGUES.glob("*/LC_MESSAGES/helpers.mo")
    codes = [catalogue.parent.parent.name for catalogue in catalogues]
    return [SOURCE_LANGUAGE, *sorted(codes)]


def set_language(code: str) -> None:
    """Choose the language of the labs, pictures and messages that are made from then on.

    The choice also holds for the names of the classes in the bundled data sets that are loaded
    afterwards, and these names are the verdicts of an `Analysis`. Settings and column names stay
    English.

    Parameters
    ----------
    code : str
        "en" for English, which holds until this is called, or "de" for German.

    Raises
    ------
    ValueError
        If the course has no such language.
    """
    global _translation
    if code not in languages():
        message = _("The course has no language {code!r}. It has: {known}.")
        raise ValueError(message.format(code=code, known=", ".join(languages())))
    _translation = gettext.translation("helpers", CATALOGUES, [code], fallback=True)


def language() -> str:
    """Return the code of the chosen language, such as "de"."""
    return _translation.info().get("language", SOURCE_LANGUAGE)


def _(message: str) -> str:
    """Return an English `message` in the chosen language."""
    return _translation.gettext(message)


def N_(message: str) -> str:
    """Return a `message` unchanged, but mark it for the catalogue.

    This is for a text that is defined at import. Pass it to `_` when it is shown.
    """
    return message


def with_thousands(count: float) -> str:
    """Return a `count` as a whole number, with the language's own mark between thousands.

    A language that uses a space writes none in a number of four digits.
    """
    mark = _("10,000")[len("10")]  # the catalogue shows the mark by translating this example
    if mark != "," and count < 10_000:
        mark = ""
    return f"{count:,.0f}".replace(",", mark)
