"""Open a table, choose its label, classes and features, and look at its training rows."""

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
from helpers.lessons.l18_your_own_data.project_lab import (
    CONTROL_NAMES,
    ProjectLab,
    problem_with_controls,
)
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.lessons.l18_your_own_data.table_plots import ColumnHistograms, draw_correlations
from helpers.tables.categories import read_categories
from helpers.tables.column_checks import is_categorical

_NOTHING_DRAWN = object()  # None will not do: it is the data of a table that has a problem


def own_table(project: Project | None = None) -> Lab:
    """Open a table, and choose what to predict from what. It begins with the penguins.

    The pictures show one column in both classes, and the correlations. Both use only the training
    rows.

    Parameters
    ----------
    project : Project, optional
        Shared with `own_methods`, `own_cut` and `own_results`. The default is a new one.
    """
    return TableLab(project)


class TableLab(ProjectLab):
    """The lab of `own_table`, for this `project`."""

    def __init__(self, project: Project | None) -> None:
        super().__init__(_("1. Your table"), project)
        self._column = ""  # the one that is looked at
        self._drawn_data: object = _NOTHING_DRAWN
        self._training: Dataset | None = None
        self._add_file_controls()
        self._add_class_controls()
        self._add_feature_controls()
        description = _("How the chosen column is distributed in each of the two classes.")
        self._histograms = ColumnHistograms(self.fixed_axes(description, 450, 340))
        description = _("The correlation between every two features, and with the target.")
        self._correlation_axes = self.fixed_axes(description, 450, 340, left=150, bottom=24)
        self.on_reset = lambda: self.attempt(self._open_example)
        self.draw(self._show)

    def _add_file_controls(self) -> None:
        self.new_row(_("File"))
        self._files = FileControls(self, self._latest_file, self.project.open)
        self._files.add_menus()
        gap_label = CONTROL_NAMES["missing"]  # inside _(), Babel may extract the key
        box = ipywidgets.Text(
            description=_(gap_label), continuous_update=False, placeholder="-1; n.d."
        )
        self._missing_box = self.add_control(box, self._choose_missing)

    def _add_class_controls(self) -> None:
        self.new_row(_("Classes"))
        self._label_menu = self.add_menu(_("label"), self.project.choose_label)
        self._signal_menu = self.add_menu(_("signal"), self._choose_signal)
        self._background_menu = self.add_menu(_("background"), self._choose_background)

    def _add_feature_controls(self) -> None:
        self.new_row(_("Features"))
        self._column_menu = self.add_menu(_("look at"), self._choose_column)
        self._use_box = self.add_check_box(_("use it"), self._use_column)
        self._categories_box = self.add_check_box(_("as categories"), self._use_as_categories)
        self.add_button(_("Use only this"), self._use_only_this_column)

    def _open_example(self) -> None:
        self._files.clear()
        self._column = ""
        self.project.open_example()

    def _latest_file(self) -> TableFile:
        """Return the file that the controls act on. After a refusal, that is the refused one."""
        refusal = self.project.refusal
        return refusal.table if refusal else self.project.table

    def _choose_missing(self, typed: str) -> None:
        marks = [mark.strip() for mark in typed.split(";") if mark.strip()]
        self.project.choose_missing(marks or None)

    def _choose_signal(self, name: str | None) -> None:
        self.project.choose_classes(name, self.project.background)

    def _choose_background(self, name: str | None) -> None:
        self.project.choose_classes(self.project.signal, name)

    def _choose_column(self, name: str) -> None:
        self._column = name

    def _use_column(self, is_ticked: bool) -> None:
        self._add_or_remove_column(self.project.features, is_ticked)

    def _use_as_categories(self, is_ticked: bool) -> None:
        self._add_or_remove_column(self.project.categories, is_ticked)

    def _add_or_remove_column(self, names: set[str], add: bool) -> None:
        if add:
            names.add(self._column)
        else:
            names.discard(self._column)
        self.project.rebuild()

    def _use_only_this_column(self) -> None:
        if self._column:
            self.project.features = {self._column}
            self.project.rebuild()

    def _show(self) -> str:
        project = self.project
        self._files.update()
        self.follow(self._missing_box, "; ".join(project.missing or ()))
        self._update_class_controls()
        self._update_feature_controls()
        if project.data is not self._drawn_data:  # the correlations are slow to draw
            self._drawn_data = project.data
            self._training = project.training_rows()
            draw_correlations(self._correlation_axes, self._training)
        self._show_column()
        text = self.message + self._about_refusal()
        if project.data is None:
            return text + problem_with_controls(f"{project.table.name}: {project.problem}")
        return text + about_the_table(project)

    def _update_class_controls(self) -> None:
        project = self.project
        labels = {name: name for name in project.possible_labels}
        self.follow(self._label_menu, project.label, labels)

        classes: dict[str, str | None] = {name: name for name in project.classes().names}
        undecided = {_("please choose"): None} if project.signal is None else {}
        self.follow(self._signal_menu, project.signal, undecided | classes)

        others = {name: value for name, value in classes.items() if name != project.signal}
        if len(others) == 1 and project.background is None:
            # "All the others" are one class, so the entry for None gets its name.
            backgrounds = dict.fromkeys(others)
        else:
            backgrounds = {_("all the others"): None} | others
        self.follow(self._background_menu, project.background, backgrounds)

    def _update_feature_controls(self) -> None:
        project = self.project
        columns = project.sheet.columns
        names = [name for name in columns if name != project.label]
        if self._column not in names:
            # Look at a feature if there is one, and at a numeric column if there is a choice.
            self._column = max(
                names,
                key=lambda name: (name in project.features, columns[name].is_numeric),
                default="",
            )
        self.follow(self._column_menu, self._column, {name: name for name in names})
        must_be_categories = not self._column or is_categorical(columns[self._column])
        self.follow(self._use_box, self._column in project.features)
        self.follow(self._categories_box, self._column in project.categories or must_be_categories)
        self._use_box.disabled = not self._column
        self._categories_box.disabled = must_be_categories

    def _show_column(self) -> None:
        name = self._column
        training = self._training
        if training is None:
            self._histograms.set_labels(name, ("?", "?"))
            self._histograms.show_nothing()
            return
        self._histograms.set_labels(name, (training.signal, training.background))
        sheet = self.project.sheet
        lines = np.array(training.row_names, dtype=int)  # a row is named after its line in the file
        rows = np.searchsorted(sheet.lines, lines)
        column = sheet.columns[name]
        if self._categories_box.value:
            categories = read_categories(column.cells.take(rows), name in self.project.categories)
            self._histograms.show_categories(categories.codes, categories.names, training.t)
        elif name in training.feature_names:
            values = training.X[:, training.feature_names.index(name)]
            self._histograms.show_numbers(values, training.t)
        else:
            self._histograms.show_numbers(column.numbers.values[rows], training.t)

    def _about_refusal(self) -> Markup:
        if self.project.refusal is None:
            return Markup()
        table, reason = self.project.refusal
        warning = problem_with_controls(f"{table.name}: {reason}")
        return warning + sentences(*table.options.notes(), _("The earlier table stays in use."))
