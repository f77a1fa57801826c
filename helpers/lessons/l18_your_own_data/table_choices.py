"""A learner's table, with the label, the classes and the features that they have chosen."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from helpers.bundled import DATA
from helpers.datasets.dataset import Dataset
from helpers.language import _
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.tables.categories import Categories
from helpers.tables.classes import SignalNeededError, label_candidates, usual_signal
from helpers.tables.opening import read_sheet
from helpers.tables.reading import Choices, as_dataset, unusual_columns
from helpers.tables.sheet import Sheet
from helpers.tables.words import listed

EXAMPLE = DATA / "penguins.csv"


class Refusal(NamedTuple):
    """A `table` that could not be read, and the `reason`."""

    table: TableFile
    reason: str


class TableChoices:
    """All that the first lab chooses, and the data set that follows from it.

    It begins with the example, the penguins.

    Parameters
    ----------
    uploads : Path
        The folder in which a copy of each upload is stored.

    Attributes
    ----------
    table : TableFile
        The file in use.
    sheet : Sheet
        Its columns, with a gap wherever one of the marks in `missing` stands.
    label : str
        The column that holds the classes. It is one of `possible_labels`.
    signal, background : str or None
        The two classes. Without a background, all but the signal are the background.
    features, categories : set of str
        The columns that are used, and those that count as categories. Call `rebuild` after
        changing them.
    data : Dataset or None
        The table with these choices. If there is none, `problem` says why.
    refusal : Refusal or None
        The latest file, if it could not be read. The earlier table then stays in use.
    tables_opened : int
        How often the choices have begun afresh with another table.
    """

    table: TableFile
    sheet: Sheet
    missing: list[str] | None
    possible_labels: list[str]
    label: str
    signal: str | None
    background: str | None
    features: set[str]
    categories: set[str]
    data: Dataset | None
    problem: str
    refusal: Refusal | None
    _sheet_as_read: Sheet  # before the marks in `missing` are taken for gaps
    _unusual_columns: dict[str, str]  # a note on each column that is no feature by default

    def __init__(self, uploads: Path) -> None:
        self.uploads = uploads
        self.tables_opened = 0
        self.open_example()

    def open_example(self) -> None:
        """Go back to the example, with the usual choices for it."""
        table = TableFile.open(EXAMPLE, self.uploads)
        self._begin_afresh(table, read_sheet(table.file))

    def open(self, table: TableFile) -> None:
        """Use another `table`. If it has the same columns, the choices stay."""
        if table == self.table:
            self.refusal = None
            return
        try:
            sheet = read_sheet(table.file, table.options)
            labels = _possible_labels(sheet)
        except ValueError as error:
            self.refusal = Refusal(table, str(error))
            return
        if sheet.columns.keys() != self.sheet.columns.keys() or self.label not in labels:
            self._begin_afresh(table, sheet)
            return
        self.table = table
        self.possible_labels = labels
        self._sheet_as_read = sheet
        self.choose_missing(self.missing)

    def choose_missing(self, marks: list[str] | None) -> None:
        """Name the `marks` that stand for a gap. With None, the reader finds them."""
        self.missing = marks
        self.sheet = self._sheet_as_read.with_gaps_at(marks or ())
        self._find_unusual_columns()
        if self._chosen_classes_exist():
            self.rebuild()
        else:
            self.choose_classes(self._usual_signal(), None)

    def choose_label(self, label: str) -> None:
        """Predict the column `label`, with the usual features and classes for it."""
        self.label = label
        self._find_unusual_columns()
        self.features = self.sheet.columns.keys() - {label, *self._unusual_columns}
        self.categories = set()
        self.choose_classes(self._usual_signal(), None)

    def choose_classes(self, signal: str | None, background: str | None) -> None:
        """Set the `signal` against the `background`, or against all others if that is None."""
        self.signal = signal
        self.background = None if background == signal else background
        self.rebuild()

    def rebuild(self) -> None:
        """Apply the choices to the table. This sets either `data` or `problem`."""
        self.refusal = None
        self.data = None
        self.problem = ""
        try:
            choices = self.choices()
            if self.signal == self._usual_signal() and self.background is None:
                # Left to choose the signal itself, the reader gives its reason in a note.
                choices = replace(choices, signal=None)
            self.data = as_dataset(self._sheet_as_read, choices)
        except SignalNeededError:
            message = _(
                "The column {label!r} holds {count} classes: {known}. Choose the one that you are "
                "looking for as the signal."
            )
            names = self.classes().names
            self.problem = message.format(label=self.label, count=len(names), known=listed(names))
        except ValueError as error:
            self.problem = str(error)

    def classes(self) -> Categories:
        """Return the label's column: the `names` of the classes, and the `codes` of the rows."""
        return self.sheet.columns[self.label].categories

    def choices(self) -> Choices:
        """Return the arguments for `read_table` that concern the table's content."""
        features = [name for name in self.sheet.columns if name in self.features]
        categories = [name for name in features if name in self.categories]
        return Choices(self.label, self.signal, self.background, features, categories, self.missing)

    def notes(self) -> list[str]:
        """Return a sentence on each thing that has been done to the table."""
        notes = [note for name, note in self._unusual_columns.items() if name not in self.features]
        if self.data:
            notes += self.data.notes
        notes += self.table.options.notes()
        if self.missing is not None:
            notes.append(_("Read with {option}.").format(option=f"missing={self.missing!r}"))
        return notes

    def _begin_afresh(self, table: TableFile, sheet: Sheet) -> None:
        """Use this table, with the usual choices for it."""
        self.table = table
        self.tables_opened += 1
        self._sheet_as_read = sheet
        self.sheet = sheet
        self.missing = None
        self.possible_labels = _possible_labels(sheet)
        self.choose_label(self.possible_labels[0])

    def _find_unusual_columns(self) -> None:
        has_label = self.classes().codes >= 0
        self._unusual_columns = unusual_columns(self.sheet.take(has_label), self.label)

    def _chosen_classes_exist(self) -> bool:
        names = self.classes().names
        return self.signal in names and (self.background is None or self.background in names)

    def _usual_signal(self) -> str | None:
        """Return the default signal. Among more than two classes, only the learner can choose."""
        classes = self.classes()
        if len(classes.names) != 2:
            return None
        index, _reason = usual_signal(classes)
        return classes.names[index]


def _possible_labels(sheet: Sheet) -> list[str]:
    """Return the columns that could hold the classes, or raise a ValueError if none could."""
    labels = label_candidates(sheet)
    if not labels or len(sheet.columns) < 2:
        message = _(
            "A table needs a label with 2 to 50 values, and at least one more column. If this one "
            "has them, give {options}."
        )
        raise ValueError(message.format(options="sheet=" if sheet.title else "separator="))
    return labels
