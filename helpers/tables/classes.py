"""Which column is the label, and which of its classes is the signal."""

from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
import pandas as pd

from helpers.arrays import Array
from helpers.language import _
from helpers.tables.categories import Categories, find_name
from helpers.tables.sheet import Column, Sheet
from helpers.tables.words import key, listed, truth

MAX_CLASSES = 50
SURELY_YES = {"true", "wahr", "yes", "ja"}
SIGNAL_NAMES = {"signal", "sig", "positive", "positiv"}
BACKGROUND_NAMES = {"background", "bkg", "untergrund", "hintergrund"}
MAX_STRAY_ROWS = 4  # so small a class may be a slip, which is worth finding
MIN_TYPO_LIKENESS = 0.74  # two swapped letters of four


class SignalNeededError(ValueError):
    """The label has more than two classes, and none has been named as the signal."""


class Classes(NamedTuple):
    """The targets `t`, which are 0 for a row that takes no part, and the classes' names."""

    t: Array
    signal: str
    background: str


def label_candidates(sheet: Sheet) -> list[str]:
    """Return the columns of a `sheet` that have few values, with the likeliest label first."""
    candidates = []
    for column in reversed(sheet.columns.values()):
        cells = column.cells
        distinct = len(pd.unique(cells.values[:2000])) + len(pd.unique(cells.codes[:2000]))
        if distinct <= 4 * MAX_CLASSES and 2 <= len(column.categories.names) <= MAX_CLASSES:
            candidates.append(column)

    def drawbacks(column: Column) -> tuple[bool, ...]:
        found = column.categories
        classes = len(found.names) - len(_misspelt(found))
        is_mostly_empty = bool(np.mean(found.codes < 0) > 0.5)
        return (
            is_mostly_empty,
            classes > 10,
            column.is_numeric and classes > 2,
            classes > 2,
            column.is_numeric,
        )

    return [column.name for column in sorted(candidates, key=drawbacks)]


def choose_classes(
    sheet: Sheet, label: Column, signal: object, background: object, notes: list[str]
) -> Classes:
    """Return the rows' targets.

    Parameters
    ----------
    sheet, label : Sheet, Column
        The table, and its column of classes.
    signal, background : object
        The classes that the user has named, or None.
    notes : list of str
        Gets notes on the choice, and on the rows that are left out.
    """
    found = label.categories
    names = found.names
    facts = {"label": label.name, "count": len(names), "known": listed(names)}
    if len(names) < 2:
        message = _("Two classes are needed, but {label!r} holds {count}: {known}.")
        raise ValueError(message.format(**facts))
    if signal is None or background is None:
        _refuse_misspelt(sheet, label)
    if signal is None and len(names) > 2:
        message = _(
            "The column {label!r} holds {count} classes: {known}. Give signal= to set one against "
            "the rest, and background= to set it against one other."
        )
        message = message.format(**facts)
        rarest = np.flatnonzero(found.codes == found.counts().argmin())
        if len(rarest) <= MAX_STRAY_ROWS:
            message += " " + _("The rarest stands in {where}.").format(where=sheet.where(rarest))
        raise SignalNeededError(message)

    reason = _("as chosen")
    if signal is not None:
        chosen = _place(signal, label)
    elif background is not None:
        chosen = 1 - _place(background, label)
    else:
        chosen, reason = usual_signal(found)
    others = [place for place in range(len(names)) if place != chosen]
    if background is not None:
        others = [_place(background, label)]
    if chosen in others:
        raise ValueError(_("signal and background are both {name!r}.").format(name=signal))
    t = (found.codes == chosen) - 1.0 * np.isin(found.codes, others)

    note = _("{signal!r} is the signal (t = +1), {reason}. The background is {others}.")
    other_names = [names[place] for place in others]
    notes.append(note.format(signal=names[chosen], reason=reason, others=listed(other_names)))
    _note_rows_left_out(sheet, found, t, notes)
    rest = _("not {signal}").format(signal=names[chosen])
    return Classes(t, names[chosen], other_names[0] if len(others) == 1 else rest)


def usual_signal(found: Categories) -> tuple[int, str]:
    """Return which of the two classes `found` is the signal by default, and the reason."""
    for place in (0, 1):
        own = key(found.names[place])
        other = key(found.names[1 - place])
        if own in SIGNAL_NAMES or other in BACKGROUND_NAMES or (own, other) == ("s", "b"):
            return place, _("because the names say so")
        is_opposite = truth(own) is True and (truth(other) is False or other == "-1")
        if is_opposite or (own in SURELY_YES and truth(other) is not True):
            return place, _("because it means yes")
    counts = found.counts()
    if counts[0] == counts[1]:
        return 1, _("because it is the later in sort order, and neither is rarer")
    return int(counts.argmin()), _("because it is the rarer")


def _place(name: object, label: Column) -> int:
    names = label.categories.names
    place = find_name(name, names)
    if place is None and truth(str(name)) is not None:  # True for WAHR
        alike = [k for k, own in enumerate(names) if truth(own) == truth(str(name))]
        is_yes_or_no = all(truth(own) is not None for own in names)
        place = alike[0] if is_yes_or_no and len(alike) == 1 else None
    if place is None:
        message = _("{label!r} has no class {name!r}. It has: {known}.")
        raise ValueError(message.format(label=label.name, name=name, known=listed(names)))
    return place


def _misspelt(found: Categories) -> list[tuple[int, int]]:
    """The places of very rare classes, each with that of a common one that it resembles."""
    counts = found.counts()
    if len(counts) > MAX_CLASSES:
        return []
    pairs = []
    for rare in np.flatnonzero(counts <= max(2, counts.sum() / 100)).tolist():
        for common in np.flatnonzero(counts >= 3 * counts[rare]).tolist():
            if _is_slip(key(found.names[rare]), key(found.names[common])):
                pairs.append((rare, common))
                break
    return pairs


def _is_slip(typed: str, meant: str) -> bool:
    """Names such as "type A" and "type B", or "male" and "female", differ on purpose."""
    typed_words = set(typed.split()) - set(meant.split())
    meant_words = set(meant.split()) - set(typed.split())
    if len(typed_words) != 1 or len(meant_words) != 1:
        return False
    typed = typed_words.pop()
    meant = meant_words.pop()
    if len(meant) < 4 or not meant.isalpha() or abs(len(typed) - len(meant)) > 1:
        return False
    return SequenceMatcher(None, typed, meant).ratio() >= MIN_TYPO_LIKENESS


def _refuse_misspelt(sheet: Sheet, label: Column) -> None:
    found = label.categories
    for rare, common in _misspelt(found):
        message = _(
            "In the column {label!r}, {typed!r} in {where} looks like a mistyped {meant!r}. Mend "
            "it, or give both signal= and background=."
        )
        where = sheet.where(np.flatnonzero(found.codes == rare))
        names = {"typed": found.names[rare], "meant": found.names[common]}
        raise ValueError(message.format(label=label.name, where=where, **names))


def _note_rows_left_out(sheet: Sheet, found: Categories, t: Array, notes: list[str]) -> None:
    has_label = found.codes >= 0
    reasons = {
        _("Rows left out for having no label: {count} ({where})."): ~has_label,
        _("Rows left out for having another class: {count} ({where})."): has_label & (t == 0),
    }
    for note, is_left_out in reasons.items():
        rows = np.flatnonzero(is_left_out)
        if len(rows):
            notes.append(note.format(count=len(rows), where=sheet.where(rows)))
