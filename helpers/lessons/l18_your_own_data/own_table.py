"""Open a table, choose its label, classes and features, and look at its training rows."""

from functools import partial

import ipywidgets
import numpy as np
from markupsafe import Markup

from helpers.datasets.dataset import Dataset
from helpers.labs.lab import Lab
from helpers.labs.readout import sentences
from helpers.language import _
from helpers.lessons.l18_your_own_data.file_controls import FileControls
from helpers.lessons.l18_your_own_data.findings import about_the_table
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.project_lab import CONTROL_NAMES, Step, problem_with_controls
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.lessons.l18_your_own_data.table_plots import ColumnView, correlations
from helpers.tables.categories import read_categories
from helpers.tables.column_checks import is_categorical


def own_table(project: Project | None = None) -> Lab:
    """Choose the `project`'s table, and what to predict from what. It begins with the penguins."""
    return TableLab(project)


class TableLab(Step):
    def __init__(self, project: Project | None) -> None:
        super().__init__(_("1. Your table"), project)
        own = self.project
        self._column = ""  # the one that is looked at
        self.new_row(_("File"))
        self._files = FileControls(self, self._table, own.open)
        self._files.add_menus()
        box = ipywidgets.Text(
            description=_(CONTROL_NAMES["missing"]), continuous_update=False, placeholder="-1; n.d."
        )
        self._missing = self.bind(box, self._choose_missing)
        self.new_row(_("Classes"))
        self._label = self.menu(_("label"), own.choose_label)
        self._signal = self.menu(_("signal"), lambda name: own.choose_classes(name, own.background))
        self._background = self.menu(
            _("background"), lambda name: own.choose_classes(own.signal, name)
        )
        self.new_row(_("Features"))
        self._shown = self.menu(_("look at"), partial(setattr, self, "_column"))
        self._used = self.tick_box(_("use it"), lambda on: self._switch(own.features, on))
        self._as_words = self.tick_box(
            _("as categories"), lambda on: self._switch(own.categories, on)
        )
        self.button(_("Use only this"), lambda: self.attempt(self._only_this))
        description = _("How the chosen column is distributed in each of the two classes.")
        self._spread = ColumnView(self.canvas(description, 450, 340))
        description = _("The correlation between every two features, and with the target.")
        self._links = self.canvas(description, 450, 340, left=150, bottom=24)
        self._drawn: object = self  # the data that the correlations show
        self._training: Dataset | None = None
        self.on_reset = lambda: self.attempt(self._start)
        self.draw(self._show)

    def _start(self) -> None:
        self._files.clear()
        self._column = ""
        self.project.start_again()

    def _table(self) -> TableFile:
        """After a refusal, the controls act on the refused file."""
        return self.project.refused[0] if self.project.refused else self.project.table

    def _choose_missing(self, typed: str) -> None:
        marks = [mark.strip() for mark in typed.split(";") if mark.strip()]
        self.project.choose_missing(marks or None)

    def _switch(self, names: set[str], on: bool) -> None:
        if on:
            names.add(self._column)
        else:
            names.discard(self._column)
        self.project.rebuild()

    def _only_this(self) -> None:
        if self._column:
            self.project.features = {self._column}
            self.project.rebuild()

    def _mirror_classes(self) -> None:
        own = self.project
        self.mirror(self._label, own.label, {name: name for name in own.labels})
        classes: dict[str, str | None] = {name: name for name in own.class_names()}
        undecided = {_("please choose"): None} if own.signal is None else {}
        self.mirror(self._signal, own.signal, undecided | classes)
        others = {name: value for name, value in classes.items() if name != own.signal}
        if len(others) == 1 and own.background is None:
            others = dict.fromkeys(others)
        else:
            others = {_("all the others"): None} | others
        self.mirror(self._background, own.background, others)

    def _mirror_features(self) -> None:
        own = self.project
        columns = {name: column for name, column in own.sheet.columns.items() if name != own.label}
        if self._column not in columns:
            self._column = max(
                columns, key=lambda n: (n in own.features, columns[n].is_numeric), default=""
            )
        self.mirror(self._shown, self._column, {name: name for name in columns})
        has_words = not self._column or is_categorical(columns[self._column])
        self.mirror(self._used, self._column in own.features)
        self.mirror(self._as_words, self._column in own.categories or has_words)
        self._used.disabled = not self._column
        self._as_words.disabled = has_words

    def _show_column(self) -> None:
        own = self.project
        name = self._column
        training = self._training
        if training is None:
            self._spread.name(name, ("?", "?"))
            self._spread.show_nothing()
            return
        self._spread.name(name, (training.signal, training.background))
        rows = np.searchsorted(own.sheet.lines, np.array(training.row_names, dtype=int))
        column = own.sheet.columns[name]
        if self._as_words.value:
            found = read_categories(column.cells.take(rows), name in own.categories)
            self._spread.show_categories(found.codes, found.names, training.t)
        elif name in training.feature_names:
            values = training.X[:, training.feature_names.index(name)]
            self._spread.show_numbers(values, training.t)
        else:
            self._spread.show_numbers(column.numbers.values[rows], training.t)

    def _show(self) -> str:
        own = self.project
        self._files.mirror()
        self.mirror(self._missing, "; ".join(own.missing or ()))
        self._mirror_classes()
        self._mirror_features()
        if own.data is not self._drawn:
            self._drawn = own.data
            self._training = own.training_rows()
            correlations(self._links, self._training)
        self._show_column()
        text = self.message + self._about_refusal()
        if own.data is None:
            return text + problem_with_controls(f"{own.table.name}: {own.problem}")
        return text + about_the_table(own)

    def _about_refusal(self) -> Markup:
        if self.project.refused is None:
            return Markup()
        table, reason = self.project.refused
        refusal = problem_with_controls(f"{table.name}: {reason}")
        return refusal + sentences(*table.options.notes(), _("The earlier table stays in use."))
