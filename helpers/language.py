"""The language of every text that a learner sees."""

import gettext
from pathlib import Path

CATALOGUES = Path(__file__).parent / "locale"
SOURCE_LANGUAGE = "en"

_translation = gettext.NullTranslations()


def languages() -> list[str]:
    """The codes that `set_language` accepts."""
    found = CATALOGUES.glob("*/LC_MESSAGES/helpers.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parents[1].name for path in found)]


def set_language(code: str) -> None:
    """Choose the language of the labs, pictures and messages made from now on."""
    global _translation
    if code not in languages():
        message = _("The course has no language {code!r}. It has: {known}.")
        raise ValueError(message.format(code=code, known=", ".join(languages())))
    _translation = gettext.translation("helpers", CATALOGUES, [code], fallback=True)


def language() -> str:
    return _translation.info().get("language", SOURCE_LANGUAGE)


def _(message: str) -> str:
    return _translation.gettext(message)


def N_(message: str) -> str:
    """Mark a text that is defined at import and translated when it is shown."""
    return message


def with_thousands(count: float) -> str:
    """Return a `count` as a whole number, with the language's own mark between thousands.

    A language that uses a space writes none in a number of four digits.
    """
    mark = _("10,000")[2]
    if mark != "," and count < 10_000:
        mark = ""
    return f"{count:,.0f}".replace(",", mark)
