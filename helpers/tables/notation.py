"""The number in one cell of text, however it is written: -1.5e3, 1.250,5, €57,69, <0.1 or 1:30."""

import math
import re
from typing import NamedTuple

from helpers.tables.words import tidy

OTHER_MARK = {".": ",", ",": "."}
CURRENCIES = {"€": "€", "eur": "€", "euro": "€", "$": "$", "usd": "$", "£": "£", "chf": "CHF"}
CLOCK_UNITS = ("m:s", "h:m:s")

PLAIN = re.compile(r"[-+]?(?:\d+[.,]?|\d*([.,])\d+)(?:[eE][-+]?\d+)?", re.ASCII)
DOUBTFUL = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # a little over one, or over a thousand?
GROUPED = re.compile(
    r"(?P<whole>[-+]?\d{1,3}(?P<between>[ .,'’])(?:\d{3}(?P=between))*\d{3}"
    r"|[-+]?\d\d?(?:,\d\d)+,\d{3})"  # as in India
    r"(?:(?P<mark>[.,])(?P<part>\d+))?",
    re.ASCII,
)
DRESSED = re.compile(
    r"(?P<bound>[<>]=?|[≤≥~≈]|ca\.)?\s*(?P<sign>[-+]?)\s*"
    r"(?P<currency>[€$£]|EUR|USD|CHF)?\s*"
    r"(?P<digits>[-+]?[.,]?\d(?:[\d.,'’ ]*\d)?(?:[eE][-+]?\d+)?)"
    r"(?:[.,]-)?(?P<ending>[-+]?)"
    r"(?P<unit>\s*[^\d\s.,+:/()-][^\d]{0,7})?",
)
CLOCK = re.compile(r"(-?)(\d+(?::[0-5]\d){1,2})(?:[.,](\d+))?", re.ASCII)
NO_UNIT = re.compile(r"st|nd|rd|th|[a-f]")  # 3rd and 5a are names


class Written(NamedTuple):
    """A number, and how it was written."""

    value: float  # with a doubtful mark taken as the decimal mark
    mark: str = ""  # the decimal mark, if the cell proves it
    doubtful_mark: str = ""  # it may be the decimal mark, or stand between thousands
    unit: str = ""
    is_bound: bool = False  # as in <0.1 or 3+


def parse_number(text: str) -> Written | None:
    """Return the number that `text` holds, or None if it holds none."""
    bare = _parse_digits(text)
    if bare:
        return bare
    text = tidy(text).replace("−", "-").replace("–", "-")
    if text.startswith("(") and text.endswith(")"):  # as accountants write a loss
        text = "-" + text[1:-1]
    return _parse_digits(text) or _parse_clock(text) or _parse_dressed(text)


def is_bare_number(text: str) -> bool:
    """Return whether `text` is a number with nothing but a sign and marks."""
    return _parse_digits(text.strip().replace("−", "-")) is not None


def _parse_digits(text: str) -> Written | None:
    plain = PLAIN.fullmatch(text)
    if plain:
        value = float(text.replace(",", "."))
        mark = plain[1] or ""
        if mark and DOUBTFUL.fullmatch(text):
            return Written(value, doubtful_mark=mark)
        return Written(value, mark) if math.isfinite(value) else None
    grouped = GROUPED.fullmatch(text)
    if not grouped:
        return None
    between = grouped["between"] or ","
    if between == grouped["mark"]:
        return None
    whole = grouped["whole"].replace(between, "")
    value = float(f"{whole}.{grouped['part'] or 0}")
    return Written(value, grouped["mark"] or OTHER_MARK.get(between, ""))


def _parse_clock(text: str) -> Written | None:
    """In units of the last part: 1:30 is 90, whether those are seconds or minutes."""
    clock = CLOCK.fullmatch(text)
    if not clock:
        return None
    sign, digits, fraction = clock.groups()
    parts = digits.split(":")
    whole = sum(float(part) * 60**place for place, part in enumerate(reversed(parts)))
    size = whole + float(f"0.{fraction or 0}")
    return Written(-size if sign else size, unit=CLOCK_UNITS[len(parts) - 2])


def _parse_dressed(text: str) -> Written | None:
    parts = DRESSED.fullmatch(text)
    if not parts or NO_UNIT.fullmatch(parts["unit"] or ""):
        return None
    number = _parse_digits(parts["digits"])
    if number is None or (parts["currency"] and parts["unit"]):
        return None
    if parts["ending"] == "-" and (parts["unit"] or not (number.mark or number.doubtful_mark)):
        return None  # 2- is a school mark, and 2-fach is a word
    unit = (parts["currency"] or parts["unit"] or "").strip()
    is_negative = "-" in (parts["sign"], parts["ending"])
    return number._replace(
        value=-number.value if is_negative else number.value,
        unit=CURRENCIES.get(unit.casefold(), unit),
        is_bound=bool(parts["bound"]) or parts["ending"] == "+",
    )
