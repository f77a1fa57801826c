"""Read a user's table as a data set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.arrays import Array, Indices
from helpers.datasets.copies import find_originals
from helpers.datasets.dataset import Dataset
from helpers.datasets.splitting import thin_rows
from helpers.language import _, with_thousands
from helpers.tables import limits
from helpers.tables.categories import read_categories
from helpers.tables.category_features import CategoryFeature
from helpers.tables.classes import choose_classes, label_candidates
from helpers.tables.column_checks import is_categorical, why_not_a_feature
from helpers.tables.encoding import Encoding, Feature
from helpers.tables.number_features import NumberFeature
from helpers.tables.opening import read_sheet
from helpers.tables.options import Expected, Options
from helpers.tables.sheet import Column, Sheet, proven_marks
from helpers.tables.source import Source
from helpers.tables.suspects import SAMPLE_ROWS, gives_away, wild_rows
from helpers.tables.words import SHORT_NUMBER, key, listed

Names = Sequence[str] | str
Marks = Sequence[str | float] | str | float


def read_table(
    path: Source | pd.DataFrame,
    label: str | None = None,
    *,
    signal: object = None,
    background: object = None,
    features: Names | None = None,
    categories: Names = (),
    missing: Marks | None = None,
    header: bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    """Read a table of your own. The result's `notes` tell everything that was done to it.

    Parameters
    ----------
    path : path or DataFrame
        A CSV, TSV, text or xlsx file.
    label : str
        The column with the classes. Without a header, the names are "column 1" and so on.
    signal : str, optional
        The class that gets t = +1. The default is the one that is called signal or means yes,
        and otherwise the rarer. It is required if there are more than two classes.
    background : str, optional
        The class that gets t = -1. The default is all the others.
    features : list of str, optional
        The columns to use. The default leaves out row numbers, IDs, names, dates, and columns
        that are constant or nearly empty.
    categories : list of str
        Columns to read as categories although they hold numbers. Among words, NA is then a name.
    missing : str, number or list of them, optional
        What marks a gap in your file, besides a blank, NA and their like. By default,
        placeholders such as -999 are recognised; with `missing`, only what you name is.
    header : bool, optional
        Whether the table begins with a row of names.
    separator : str, optional
        What stands between the cells of a text file: a tab, ";", ",", "|", or one or two spaces.
    decimal : "." or ",", optional
        The decimal mark, for columns whose own numbers leave it open, as 1.234 does.
    sheet : str, optional
        The workbook's sheet. The default is the first visible one that has the label's table.

    Returns
    -------
    Dataset
        Its `X` has NaN for gaps, and its `row_names` are the rows' lines in the file.
    """
    choices = Choices(
        label=label,
        signal=signal,
        background=background,
        features=None if features is None else _as_texts(features),
        categories=_as_texts(categories),
        missing=None if missing is None else _as_texts(missing),
    )
    names = [] if label is None else [str(label)]
    expected = Expected((*names, *(choices.features or ())))
    table = read_sheet(path, Options(header, separator, decimal, sheet), expected)
    return as_dataset(table, choices)


@dataclass(frozen=True)
class Choices:
    """The arguments of `read_table` that say what a table's columns and cells stand for."""

    label: str | None
    signal: object = None
    background: object = None
    features: Sequence[str] | None = None
    categories: Sequence[str] = ()
    missing: Sequence[str] | None = None


def as_dataset(whole: Sheet, choices: Choices) -> Dataset:
    """Return the data set that the `whole` table gives with these `choices`."""
    notes = list(whole.notes)
    if choices.label is None:
        message = _("Give label=, the column with the classes. These have few values: {known}.")
        raise ValueError(message.format(known=listed(label_candidates(whole), 20)))
    sheet = whole.with_gaps_at(choices.missing or ())
    label = sheet.find(choices.label)
    classes = choose_classes(sheet, label, choices.signal, choices.background, notes)
    sheet = sheet.take(classes.t != 0)
    t = classes.t[classes.t != 0]
    unusual = unusual_columns(sheet, label.name)
    columns = _feature_columns(sheet, label.name, unusual, choices, notes)
    encoding, X = _learn_encoding(sheet, label, columns, choices, notes)
    _note_features(encoding, X, t, sheet, notes)
    # The split must not depend on the choice of features, or trying them would unlock test rows.
    originals = _find_copies(sheet, {label.name, *unusual}, notes)
    return Dataset(
        X=X,
        t=t,
        feature_names=encoding.feature_names(),
        feature_labels=encoding.feature_names(),
        extent=np.nan_to_num([np.fmin.reduce(X), np.fmax.reduce(X)]),
        row_names=list(map(str, sheet.lines.tolist())),
        signal=classes.signal,
        background=classes.background,
        notes=notes,
        encoding=encoding,
        sheet=whole,
        copy_groups=originals,
    )


def unusual_columns(sheet: Sheet, label: str) -> dict[str, str]:
    """Return a note on each column of a `sheet`, but its `label`, that is left out by default."""
    note = _("{name!r} is not a feature, because {reason}. To use it, name it in features=.")
    notes = {}
    for name, column in sheet.columns.items():
        reason = why_not_a_feature(column, sheet) if name != label else ""
        if reason:
            notes[name] = note.format(name=name, reason=reason)
    return notes


def _as_texts(given: object) -> list[str]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [str(given)]
    return [str(item) for item in given]


def _feature_columns(
    sheet: Sheet, label: str, unusual: dict[str, str], choices: Choices, notes: list[str]
) -> list[Column]:
    if choices.features is None:
        left_out = dict(unusual)
        for name in choices.categories:
            left_out.pop(sheet.find(name).name, None)
        notes += left_out.values()
        names = [name for name in sheet.columns if name != label and name not in left_out]
    else:
        names = list(dict.fromkeys(sheet.find(name).name for name in choices.features))
    if label in names:
        message = _("{name!r} is the label, so it cannot be a feature too.")
        raise ValueError(message.format(name=label))
    if not names:
        raise ValueError(" ".join([_("No feature is left. Name some in features=."), *notes]))
    return [sheet.columns[name] for name in names]


def _learn_encoding(
    sheet: Sheet, label: Column, columns: list[Column], choices: Choices, notes: list[str]
) -> tuple[Encoding, Array]:
    coded = _learn_categories(sheet, label, columns, choices, notes)
    widths = {name: len(feature.names(name)) for name, feature in coded.items()}
    _require_few({column.name: 1 for column in columns} | widths, len(sheet.lines))
    missing = tuple(choices.missing or ())
    named_numbers = tuple(float(key(mark)) for mark in missing if SHORT_NUMBER.fullmatch(mark))
    features: dict[str, Feature] = {}
    blocks = []
    marks = proven_marks(columns)
    for column in columns:
        if column.name in coded:
            features[column.name] = coded[column.name]
            blocks.append(coded[column.name].read(column, sheet, True, notes).T)
            continue
        feature, values = NumberFeature.learn(column, sheet, choices.missing is None, notes)
        marks.add(feature.mark)
        features[column.name] = feature._replace(placeholders=feature.placeholders + named_numbers)
        blocks.append(values[np.newaxis])
    if len(marks - {""}) == 1:  # columns of whole numbers are written in the same style
        for name, learnt in features.items():
            if isinstance(learnt, NumberFeature):
                features[name] = learnt._replace(mark=max(marks))
    headless = None
    if not sheet.has_header:
        headless = (len(sheet.columns), list(sheet.columns).index(label.name))
    all_marks = "".join(sorted(marks))
    encoding = Encoding(features, headless, sheet.separator, sheet.title, all_marks, missing)
    return encoding, np.ascontiguousarray(np.vstack(blocks).T)


def _learn_categories(
    sheet: Sheet, label: Column, columns: list[Column], choices: Choices, notes: list[str]
) -> dict[str, CategoryFeature]:
    named = {sheet.find(name).name for name in choices.categories}
    features = {}
    respelt = [label.name] if label.categories.respelt else []
    for column in columns:
        name = column.name
        if name in named:
            found = read_categories(column.cells, na_is_a_name=True)
        elif is_categorical(column):
            found = column.categories
        else:
            continue
        if not found.names:
            raise ValueError(_("The column {name!r} is empty.").format(name=name))
        features[name] = CategoryFeature(found.names)
        note = _("{name!r} is read as categories: {known}.")
        notes.append(note.format(name=name, known=listed(found.names, 5)))
        if len(found.names) == 1:
            notes.append(_("In {name!r}, a blank counts as 0.").format(name=name))
        if found.respelt:
            respelt.append(name)
    if respelt:
        note = _("Spellings that differ only in case or form count as one in {names}.")
        notes.append(note.format(names=listed(respelt)))
    return features


def _require_few(widths: dict[str, int], rows: int) -> None:
    count = sum(widths.values())
    if count > limits.MAX_COLUMNS or count * rows > limits.MAX_NUMBERS:
        message = _(
            "There would be {count} features, most of all from {name!r}. The limits are {most} "
            "features, and {numbers} numbers in all. Name fewer in features=."
        )
        widest = max(widths, key=widths.__getitem__)
        most = {
            "most": with_thousands(limits.MAX_COLUMNS),
            "numbers": with_thousands(limits.MAX_NUMBERS),
        }
        raise ValueError(message.format(count=with_thousands(count), name=widest, **most))


def _note_features(encoding: Encoding, X: Array, t: Array, sheet: Sheet, notes: list[str]) -> None:
    gaps = []
    sample = thin_rows(t, SAMPLE_ROWS, seed=0)
    blocks = np.split(X, encoding.first_places()[1:], axis=1)
    for (name, feature), block in zip(encoding.columns.items(), blocks, strict=True):
        values = np.ascontiguousarray(block[:, 0])
        gap_count = np.count_nonzero(np.isnan(values))
        if gap_count:
            gaps.append(f"{name!r} ({gap_count})")
        wild = wild_rows(values) if isinstance(feature, NumberFeature) else np.arange(0)
        if len(wild):
            note = _("{name!r}: {value:g} in {where} lies very far from the rest. Is it a mistake?")
            notes.append(note.format(name=name, value=values[wild[0]], where=sheet.where(wild)))
        if gives_away(block[sample], t[sample]):
            note = _(
                "{name!r} alone gives the label away. If it is known only after the label, leave "
                "it out of features=."
            )
            notes.append(note.format(name=name))
    if gaps:
        note = _("Gaps, which an Analysis fills with the training rows' median: {columns}.")
        notes.append(note.format(columns=", ".join(gaps)))


def _find_copies(sheet: Sheet, ignored: set[str], notes: list[str]) -> Indices:
    """For each row, the first one that equals it in all but the `ignored` columns."""
    values: list[Array | Indices] = [np.zeros(len(sheet.lines))]  # in case that all are ignored
    for name, column in sheet.columns.items():
        if name not in ignored:
            is_coded = is_categorical(column)
            values.append(column.categories.codes if is_coded else column.numbers.values)
    originals = find_originals(np.array(values, dtype=float).T)
    copies = np.flatnonzero(originals != np.arange(len(originals)))
    if len(copies):
        note = _(
            "Rows that repeat an earlier one: {count} ({where}). A split keeps each with its "
            "original."
        )
        notes.append(note.format(count=len(copies), where=sheet.where(copies)))
    return originals
