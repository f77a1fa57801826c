"""Score a second file, and save the model, the scores and the figures."""

from pathlib import Path
from typing import Any

import ipywidgets
import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes

from helpers.arrays import Array
from helpers.browser import IS_IN_BROWSER
from helpers.bundled import DATA
from helpers.evaluation.analysis import Analysis
from helpers.labs.backlog import PAUSE
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, sentences
from helpers.language import _
from helpers.lessons.l18_your_own_data import result_files
from helpers.lessons.l18_your_own_data.file_controls import FileControls
from helpers.lessons.l18_your_own_data.findings import about_new_scores
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.project_lab import (
    ProjectLab,
    problem_with_controls,
    typed_path,
)
from helpers.lessons.l18_your_own_data.shown_code import code_to_repeat
from helpers.lessons.l18_your_own_data.table_choices import EXAMPLE
from helpers.lessons.l18_your_own_data.table_file import TableFile, store_upload
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.plots.scores import area_under, histogram_outline, moving_area
from helpers.plots.style import GREY, legend_above, moving_line
from helpers.storage.models import load_model
from helpers.tables.later_tables import open_later
from helpers.tables.sheet import Sheet
from helpers.tables.source import File

SECOND_EXAMPLE = DATA / "penguins_unsexed.csv"
BINS = 40


def own_results(project: Project | None = None) -> Lab:
    """Score the rows of a second file, and save the model, the scores, a report and the figures.

    The picture shows the new scores and the cut. No file is overwritten: a name that is taken gets
    a number.

    Parameters
    ----------
    project : Project, optional
        Shared with `own_table`, `own_methods` and `own_cut`. The files go to its folder. The
        default is a new one.
    """
    return ResultsLab(project)


class ResultsLab(ProjectLab):
    """The lab of `own_results`, for this `project`."""

    _chosen_file: TableFile | None  # the second file, once the learner has named one
    _loaded_model: Analysis | None
    _sheet: Sheet  # the second file's columns
    _sheet_read_for: object  # the file and the encoding that `_sheet` belongs to
    _figure_format: str  # of the figures that are about to be saved

    def __init__(self, project: Project | None) -> None:
        super().__init__(_("4. Take it home"), project)
        self._example = TableFile.open(SECOND_EXAMPLE, self.project.uploads)
        self._figure_timer = self.clock.timer(lambda: self.attempt(self._save_figures))

        self.new_row(_("Score"))
        self._files = FileControls(self, self._second_file, self._choose_file)
        self._model_box = self.add_path_box(_("with a saved model"), self._load_model)
        upload = ipywidgets.FileUpload(description=_("Upload a model"))
        self._model_upload = self.add_control(upload, self._load_uploaded_model)
        self._files.add_menus()

        self.new_row(_("Save"))
        self.add_button(_("Scores as CSV"), self._save_scores)
        # These save the project's results, so they are disabled while a saved model is in use.
        self._project_buttons = [
            self.add_button(_("Model"), self._save_model),
            self.add_button(_("Report"), self._save_report),
            self.add_button(_("Figures as PNG"), lambda: self._save_figures_soon("png")),
            self.add_button(_("Figures as PDF"), lambda: self._save_figures_soon("pdf")),
        ]

        description = _("A histogram of the second file's scores, with the cut.")
        self._histogram = ScoreHistogram(self.axes(description, 620, 210))
        self.on_reset = self._start
        self._start()
        self.draw(self._show)

    def project_changed(self) -> None:
        """Redraw, and forget a second file that belonged to an earlier first table."""
        if self._tables_opened != self.project.tables_opened and self._loaded_model is None:
            self._forget_second_file()
        super().project_changed()

    def _start(self) -> None:
        self._loaded_model = None
        self._sheet_read_for = None
        self.message = Markup()
        self.follow(self._model_box, "")
        self._forget_second_file()

    def _forget_second_file(self) -> None:
        self._chosen_file = None
        self._tables_opened = self.project.tables_opened
        self._files.clear()

    def _choose_file(self, table: TableFile) -> None:
        self._chosen_file = table

    def _second_file(self) -> TableFile:
        """Return the file to score. By default, it is the first, or for the penguins new ones."""
        if self._chosen_file:
            return self._chosen_file
        first = self.project.table
        return self._example if first.path == EXAMPLE else first

    def _load_uploaded_model(self, files: tuple[dict[str, Any], ...]) -> None:
        self.follow(self._model_upload, ())  # so that the same file can come again
        upload = File(files[0]["name"], bytes(files[0]["content"]))
        path = store_upload(upload, self.project.uploads).as_posix()
        self.follow(self._model_box, path)
        self._load_model(path)

    def _load_model(self, path: str) -> None:
        self._loaded_model = None
        if not path:
            return
        model = load_model(path)
        if not isinstance(model, Analysis):
            message = _("That file holds a bare model, which does not know the columns' names.")
            raise ValueError(message)
        self._loaded_model = model

    def _analysis(self) -> Analysis | None:
        """Return the model that scores. While the box names one, no other stands in for it."""
        return self._loaded_model if typed_path(self._model_box) else self.project.analysis()

    def _require_analysis(self) -> Analysis:
        analysis = self._analysis()
        if analysis is None:
            raise ValueError(_("There is nothing to save yet."))
        return analysis

    def _save_scores(self) -> None:
        analysis = self._require_analysis()
        self._say_saved(result_files.write_scores(self.project, analysis, self._second_file()))

    def _save_model(self) -> None:
        analysis = self._require_analysis()
        self._say_saved(result_files.write_model(self.project, analysis))

    def _save_report(self) -> None:
        self._require_analysis()
        self._say_saved(result_files.write_report(self.project, self._second_file()))

    def _save_figures_soon(self, file_format: str) -> None:
        """Say that slow work has begun, and leave the work itself to the next tick."""
        self.message = sentences(_("Saving ..."))
        self._figure_format = file_format
        self._figure_timer.start(PAUSE)

    def _save_figures(self) -> None:
        self._figure_timer.stop()
        self._require_analysis()
        for path in result_files.write_figures(self.project, self._figure_format):
            self._say_saved(path)

    def _say_saved(self, path: Path) -> None:
        self.message += sentences(fill(_("Saved {path}."), path=bold(path.as_posix())))
        if IS_IN_BROWSER:  # its folders last only as long as the page
            self.figure.send_download(path.name, path.read_bytes())

    def _read_second_file(self, analysis: Analysis) -> Sheet:
        """Return the second file's columns. They are read again only if they may have changed."""
        second = self._second_file()
        if self._sheet_read_for != (second, analysis.encoding_):
            self._sheet = open_later(analysis.encoding_, second.file, second.options)
            self._sheet_read_for = (second, analysis.encoding_)
        return self._sheet

    def _show(self) -> str:
        self._files.update()
        self._histogram.hide()
        model_path = typed_path(self._model_box)
        for button in self._project_buttons:
            button.disabled = bool(model_path)
        analysis = self._analysis()
        if analysis is not None:
            return self.message + self._show_scores(analysis, model_path)
        if model_path:
            text = _("No model is loaded. Mend its name, or empty that box.")
            return self.message + sentences(text)
        return self.message + self.why_no_results()

    def _show_scores(self, analysis: Analysis, model_path: str) -> Markup:
        """Score the second file, draw the histogram, and return the text that goes with it."""
        second = self._second_file()
        about_options = sentences(*second.options.notes())
        try:
            sheet = self._read_second_file(analysis)
            results = analysis.apply(sheet)
        except (ValueError, OSError) as error:
            return problem_with_controls(f"{second.name}: {error}") + about_options
        self._histogram.show(results.score.to_numpy(), analysis.cut_)
        model_name = model_path or _(ALL_METHOD_NAMES[str(self.project.chosen_method())])
        text = about_new_scores(second.name, sheet, results, analysis, model_name) + about_options
        if not model_path:
            text += Markup("<pre>{}</pre>").format(code_to_repeat(self.project, second))
        return text


class ScoreHistogram:
    """Draws the scores of rows whose class is unknown, and the cut, in `axes`."""

    def __init__(self, axes: Axes) -> None:
        self._axes = axes
        axes.set(xlim=(-1, 1), ylim=(0, 1.05), yticks=[], xlabel=_("score z"), ylabel=_("rows"))
        self._area = moving_area(axes, GREY, label=_("the second file"))
        self._cut = moving_line(axes, label=_("the cut"))
        legend_above(axes, 2)

    def hide(self) -> None:
        """Show empty axes."""
        self._area.set_visible(False)
        self._cut.set_visible(False)

    def show(self, scores: Array, cut: float) -> None:
        """Show these `scores` and the `cut`. What lies beyond the axis is drawn at its end."""
        # The axis ends at a power of two, so that it seldom changes: new limits are slow to draw.
        usual_size = np.quantile(np.abs(scores), 0.98) + 1e-9
        end = float(2 ** np.ceil(np.log2(usual_size)))
        limits = (-1.05 * end, 1.05 * end)
        if self._axes.get_xlim() != limits:
            self._axes.set_xlim(limits)
        x, y = histogram_outline(scores, np.linspace(-end, end, BINS + 1))
        self._area.set(xy=area_under(x, y / y.max()), visible=True)
        shown_cut = np.clip(cut, -end, end)
        self._cut.set(data=([shown_cut, shown_cut], [0, 2]), visible=True)
