"""Texts in cells: when two are the same, and which ones mean a gap, a yes or a no."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

ERRORS = {"#n/a", "#nv", "#div/0!", "#value!", "#wert!", "#num!", "#zahl!", "#ref!", "#bezug!"}
GAPS = {"", "na", "<na>", "n/a", "n.a.", "nan", "?", "null", "k.a."} | ERRORS
# In a column of words, these are words.
GAPS_AMONG_NUMBERS = GAPS | {"-", "–", "—", "--", ".", "none", "missing"}
YES = {"1", "true", "wahr", "yes", "ja", "y", "j", "t", "x", "✓"}
NO = {"0", "false", "falsch", "no", "nein", "n", "f"}
FORMULA_STARTS = tuple("=+-@")
SHORT_NUMBER = re.compile(r"(?=.{,15}$)[-+−]?(\d+[.,]?\d*|[.,]\d+)([eE][-+−]?\d+)?", re.ASCII)


def tidy(text: str) -> str:
    """Return `text` without stray spaces, and without the apostrophe that guards a formula."""
    text = " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())
    if text.startswith("'") and text[1:].startswith(FORMULA_STARTS):
        return text[1:]
    return text


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Return a form of `text` that is equal for all ways of typing one name or one category."""
    text = unicodedata.normalize("NFKC", tidy(text))
    if SHORT_NUMBER.fullmatch(text):
        number = float(text.replace(",", ".").replace("−", "-"))
        return f"{number:z.15g}"
    return text.casefold()


def truth(text: str) -> bool | None:
    """Return True if `text` means yes, False if it means no, and otherwise None."""
    word = key(text)
    if word in YES or word in NO:
        return word in YES
    return None


def listed(values: Iterable[object], most: int = 8) -> str:
    """Return the first `most` of the `values`, for a message."""
    shown = [repr(value)[:40] for value in values]
    if len(shown) > most:
        shown[most:] = ["..."]
    return ", ".join(shown)
