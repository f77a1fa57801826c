"""A learner's table, and all that they have chosen for it."""

import copy
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Protocol

import numpy as np

from helpers.bundled import DATA
from helpers.datasets.dataset import Dataset
from helpers.evaluation import comparison
from helpers.evaluation.analysis import Analysis
from helpers.evaluation.trial import Trial
from helpers.language import _
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.tables.classes import SignalNeededError, label_candidates, usual_signal
from helpers.tables.opening import read_sheet
from helpers.tables.reading import Choices, as_dataset, unusual_columns
from helpers.tables.sheet import Sheet
from helpers.tables.words import listed
from helpers.work import Work

EXAMPLE = DATA / "penguins.csv"
SECOND_EXAMPLE = DATA / "penguins_unsexed.csv"
SEED = 0
TEST_SHARE = 1 / 3
USUAL_EFFICIENCY = 0.9


class Follower(Protocol):
    """A lab that shows a project."""

    def project_changed(self) -> None: ...


class Project:
    """What the four labs of lesson 18 share.

    Parameters
    ----------
    folder : path
        Where the labs save their files, and a copy of each upload.

    Attributes
    ----------
    data : Dataset or None
        The table with the current choices. If there is none, `problem` says why.
    refused : (TableFile, str) or None
        A file that could not be read, and the reason. The earlier table stays in use.
    """

    table: TableFile
    sheet: Sheet
    label: str
    signal: str | None
    background: str | None
    refused: tuple[TableFile, str] | None

    def __init__(self, folder: str | PathLike[str] = "results") -> None:
        self.folder = Path(folder)
        self.uploads = self.folder / "uploads"
        self.by_rank = False
        self.efficiency = USUAL_EFFICIENCY
        self.tables_opened = 0
        self._labs: list[Follower] = []
        self._unlocked_for: Hashable = None
        self._tested = defaultdict[Hashable, set[Hashable]](set)
        self.start_again()

    def start_again(self) -> None:
        """Go back to the example, with the usual choices for it."""
        table = TableFile.open(EXAMPLE, self.uploads)
        self._begin(table, read_sheet(table.file))

    def open(self, table: TableFile) -> None:
        """Use another `table`. If it has the same columns, the choices stay."""
        if table == self.table:
            self.refused = None
            return
        try:
            sheet = read_sheet(table.file, table.options)
            labels = _labels(sheet)
        except ValueError as error:
            self.refused = (table, str(error))
            return
        if sheet.columns.keys() != self.sheet.columns.keys() or self.label not in labels:
            self._begin(table, sheet)
            return
        self.table = table
        self.labels = labels
        self._whole = sheet
        self.choose_missing(self.missing)

    def choose_missing(self, marks: list[str] | None) -> None:
        """Name the `marks` of a gap, or let the reader find them."""
        self.missing = marks
        self.sheet = self._whole.with_gaps_at(marks or ())
        self._find_unusual_columns()
        if {self.signal, self.background} <= {None, *self.class_names()} and self.signal:
            self.rebuild()
        else:
            self._choose_usual_classes()

    def choose_label(self, label: str) -> None:
        """Ask another question of the table, with the usual features and classes for it."""
        self.label = label
        self._find_unusual_columns()
        self.features = self.sheet.columns.keys() - {label, *self.hints}
        self.categories = set[str]()
        self._choose_usual_classes()

    def choose_classes(self, signal: str | None, background: str | None) -> None:
        """Set the `signal` against the `background`, or against all others if that is None."""
        self.signal = signal
        self.background = None if background == signal else background
        self.method: str | None = None
        self.share: float | None = None  # of the signal in real use; by default, as in the table
        self.rebuild()

    def rebuild(self) -> None:
        """Apply the choices. The results so far belong to other data, and so they go."""
        self.refused = None
        self._trials: dict[tuple[bool, str], Trial] = {}
        self._unlocked_for = None
        self.data: Dataset | None = None
        self.problem = ""
        try:
            choices = self.choices()
            if self.signal == self._usual_signal() and self.background is None:
                choices = replace(choices, signal=None)  # so that the note gives the reason
            self.data = as_dataset(self._whole, choices)
        except SignalNeededError:
            message = _(
                "The column {label!r} holds {count} classes: {known}. Choose the one that you are "
                "looking for as the signal."
            )
            names = self.class_names()
            self.problem = message.format(label=self.label, count=len(names), known=listed(names))
        except ValueError as error:
            self.problem = str(error)

    def class_names(self) -> list[str]:
        return self.sheet.columns[self.label].categories.names

    def choices(self) -> Choices:
        """Return the arguments for `read_table` that concern the table's content."""
        features = [name for name in self.sheet.columns if name in self.features]
        categories = [name for name in features if name in self.categories]
        return Choices(self.label, self.signal, self.background, features, categories, self.missing)

    def notes(self) -> list[str]:
        """Return all that has been done to the table."""
        notes = [hint for name, hint in self.hints.items() if name not in self.features]
        notes += self.data.notes if self.data else []
        notes += self.table.options.notes()
        if self.missing is not None:
            notes.append(_("Read with {option}.").format(option=f"missing={self.missing!r}"))
        return notes

    def training_rows(self) -> Dataset | None:
        """Return the rows that the learner may look at while they choose."""
        if self.data is None:
            return None
        try:
            return comparison.split(self.data, TEST_SHARE, SEED)[0]
        except ValueError:  # too few rows for any test
            return self.data

    def real_share(self) -> float:
        """Return the signal's share in real use."""
        return self.share or (float(np.mean(self.data.t > 0)) if self.data else 0.5)

    def run_trial(self, method: str) -> Work[Trial]:
        """Train and validate a `method`, as `compare` does."""
        assert self.data is not None
        model = comparison.usual_methods(SEED)[method]
        training, test = comparison.split(self.data, TEST_SHARE, SEED)
        return (yield from Trial.run(model, training, test, self.by_rank, SEED))

    def keep(self, method: str, trial: Trial) -> None:
        self._trials[trial.analysis.rank_normalize, method] = trial

    def trials(self) -> dict[str, Trial]:
        """Return the results so far, by the methods' names."""
        return {
            method: trial for (rank, method), trial in self._trials.items() if rank == self.by_rank
        }

    def best(self) -> str | None:
        """Return the method with the best out-of-fold AUC."""
        aucs = {name: round(trial.validation.curve.auc, 6) for name, trial in self.trials().items()}
        return max(aucs, key=aucs.__getitem__, default=None)

    def chosen(self) -> str | None:
        return self.method if self.method in self.trials() else self.best()

    def chosen_trial(self) -> Trial:
        return self.trials()[str(self.chosen())]

    def cut(self) -> float:
        return self.chosen_trial().validation.cut_for_efficiency(self.efficiency)

    def analysis(self) -> Analysis | None:
        """Return the chosen method with the chosen cut, if there are results."""
        if self.chosen() is None:
            return None
        analysis = copy.copy(self.chosen_trial().analysis)
        analysis.efficiency = self.efficiency
        analysis.cut_ = self.cut()
        return analysis

    def unlock(self) -> None:
        """Let the test rows measure the current choice, and remember that they have."""
        self._unlocked_for = self._choice()
        for question in self._questions():
            self._tested[question].add(self._choice())

    def lock(self) -> None:
        self._unlocked_for = None

    def is_unlocked(self) -> bool:
        """Return whether the test rows may be shown. Any change of a choice locks them again."""
        return self.chosen() is not None and self._unlocked_for == self._choice()

    def has_changed_since_a_test(self) -> bool:
        """Return whether the learner has seen test results for another choice than this one."""
        return any(self._tested[question] - {self._choice()} for question in self._questions())

    def join(self, lab: Follower) -> None:
        self._labs = [*filter(vars, self._labs), lab]  # a closed lab is empty

    def tell_others(self, speaker: Follower) -> None:
        for lab in filter(vars, self._labs):
            if lab is not speaker:
                lab.project_changed()

    def _begin(self, table: TableFile, sheet: Sheet) -> None:
        self.table = table
        self.tables_opened += 1
        self._whole = sheet
        self.sheet = sheet
        self.missing = None
        self.labels = _labels(sheet)
        self.choose_label(self.labels[0])

    def _find_unusual_columns(self) -> None:
        has_label = self.sheet.columns[self.label].categories.codes >= 0
        self.hints = unusual_columns(self.sheet.take(has_label), self.label)

    def _choose_usual_classes(self) -> None:
        self.choose_classes(self._usual_signal(), None)

    def _usual_signal(self) -> str | None:
        """Among more than two classes, only the learner knows which one they are looking for."""
        classes = self.sheet.columns[self.label].categories
        return classes.names[usual_signal(classes)[0]] if len(classes.names) == 2 else None

    def _questions(self) -> list[Hashable]:
        """A corrected file is known by its name, and a renamed one by its labels."""
        labels = self.sheet.columns[self.label].categories.codes.tobytes()
        return [
            (self.table.name, self.sheet.title, self.label),
            (tuple(self.sheet.columns), self.label, hash(labels)),
        ]

    def _choice(self) -> Hashable:
        reading = (hash(self.table.file.content), self.table.options, repr(self.choices()))
        return reading, self.by_rank, self.chosen(), self.efficiency


def _labels(sheet: Sheet) -> list[str]:
    labels = label_candidates(sheet)
    if not labels or len(sheet.columns) < 2:
        message = _(
            "A table needs a label with 2 to 50 values, and at least one more column. If this one "
            "has them, give {options}."
        )
        raise ValueError(message.format(options="sheet=" if sheet.title else "separator="))
    return labels
