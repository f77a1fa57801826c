"""Score a second file, and save the model, the scores and the figures."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from markupsafe import Markup

from helpers.arrays import Array
from helpers.evaluation.analysis import Analysis
from helpers.labs.backlog import PAUSE
from helpers.labs.controls import Action
from helpers.labs.lab import Lab
from helpers.labs.readout import bold, fill, number, sentences, table
from helpers.language import _
from helpers.lessons.l18_your_own_data.figure_export import saved_figures
from helpers.lessons.l18_your_own_data.file_controls import FileControls
from helpers.lessons.l18_your_own_data.findings import report_page
from helpers.lessons.l18_your_own_data.project import EXAMPLE, SECOND_EXAMPLE, Project
from helpers.lessons.l18_your_own_data.project_lab import Step, problem_with_controls
from helpers.lessons.l18_your_own_data.shown_code import recipe
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.plots.scores import area_under, histogram_outline, moving_area
from helpers.plots.style import GREY, legend_above, moving_line
from helpers.storage.files import free_name, write_whole
from helpers.storage.models import load_model, save_model
from helpers.storage.scores import export_scores
from helpers.tables.later_tables import open_later
from helpers.tables.sheet import Sheet

ROWS_SHOWN = 5


def own_results(project: Project | None = None) -> Lab:
    """Score new rows, and save the `project`'s results. A name that is taken gets a number."""
    return ResultsLab(project)


class ResultsLab(Step):
    def __init__(self, project: Project | None) -> None:
        super().__init__(_("4. Take it home"), project)
        self._example = TableFile.open(SECOND_EXAMPLE, self.project.uploads)
        self._timer = self.clock.timer(self._save_pending)
        self.new_row(_("Score"))
        self._files = FileControls(self, self._table, partial(setattr, self, "_second"))
        self._model_path = self.path_box(_("with a saved model"), self._load)
        self._files.add_menus()
        self.new_row(_("Save"))
        self.button(_("Scores as CSV"), partial(self.attempt, self._save_scores))
        savers: dict[str, Action] = {
            _("Model"): self._save_model,
            _("Report"): self._save_report,
            _("Figures as PNG"): partial(self._soon, partial(self._save_figures, "png")),
            _("Figures as PDF"): partial(self._soon, partial(self._save_figures, "pdf")),
        }
        self._of_project = [
            self.button(label, partial(self.attempt, save)) for label, save in savers.items()
        ]
        description = _("A histogram of the second file's scores, with the cut.")
        self._plot = axes = self.axes(
            description, 620, 210, xlim=(-1, 1), ylim=(0, 1.05), yticks=[]
        )
        axes.set(xlabel=_("score z"), ylabel=_("rows"))
        self._area = moving_area(axes, GREY, label=_("the second file"))
        self._cut = moving_line(axes, label=_("the cut"))
        legend_above(axes, 2)
        self.on_reset = self._start
        self._start()
        self.draw(self._show)

    def _start(self) -> None:
        self._loaded: Analysis | None = None
        self._read: tuple[object, Sheet] | None = None
        self.message = Markup()
        self.mirror(self._model_path, "")
        self._forget_second_file()

    def _forget_second_file(self) -> None:
        self._second: TableFile | None = None
        self._tables_opened = self.project.tables_opened
        self._files.clear()

    def project_changed(self) -> None:
        if self._tables_opened != self.project.tables_opened and self._loaded is None:
            self._forget_second_file()  # it belonged to another first table
        super().project_changed()

    def _load(self, path: str) -> None:
        self._loaded = None
        if not path:
            return
        model = load_model(path)
        if not isinstance(model, Analysis):
            message = _("That file holds a bare model, which does not know the columns' names.")
            raise ValueError(message)
        self._loaded = model

    def _analysis(self) -> Analysis | None:
        """While the box names a model, no other stands in for it."""
        return self._loaded if self.typed_path(self._model_path) else self.project.analysis()

    def _table(self) -> TableFile:
        """Until the learner names a second file, it is their first."""
        first = self.project.table
        return self._second or (self._example if first.path == EXAMPLE else first)

    def _write(
        self, ending: str, write: Callable[[Path], Path], about: TableFile | None = None
    ) -> None:
        self.project.folder.mkdir(parents=True, exist_ok=True)
        stem = Path((about or self.project.table).name.replace("\\", "/")).stem
        path = write(free_name(self.project.folder / (stem + ending)))
        self.message += sentences(fill(_("Saved {path}."), path=bold(path.as_posix())))

    def _required(self) -> Analysis:
        if (analysis := self._analysis()) is None:
            raise ValueError(_("There is nothing to save yet."))
        return analysis

    def _soon(self, save: Action) -> None:
        """Say first that slow work has begun."""
        self.message = sentences(_("Saving ..."))
        self._pending_save = save
        self._timer.start(PAUSE)

    def _save_pending(self) -> None:
        self._timer.stop()
        self.attempt(self._pending_save)

    def _save_model(self) -> None:
        self._write("-model.json", partial(save_model, self._required()))

    def _save_scores(self) -> None:
        second = self._table()
        export = partial(export_scores, self._required(), second.file, **second.options.given())
        self._write("-scores.csv", export, about=second)

    def _save_report(self) -> None:
        self._required()
        page = report_page(self.project, recipe(self.project, self._table()))
        self._write("-report.html", partial(write_whole, content=page.encode()))

    def _save_figures(self, kind: str) -> None:
        self._required()
        for name, figure in saved_figures(self.project).items():
            file = io.BytesIO()
            figure.savefig(file, format=kind, dpi=300)
            self._write(f"-{name}.{kind}", partial(write_whole, content=file.getvalue()))

    def _sheet(self, analysis: Analysis) -> Sheet:
        second = self._table()
        wanted = (second, analysis.encoding_)
        if self._read is None or self._read[0] != wanted:
            self._read = (wanted, open_later(analysis.encoding_, second.file, second.options))
        return self._read[1]

    def _show(self) -> str:
        self._files.mirror()
        self._area.set_visible(False)
        self._cut.set_visible(False)
        saved_model = self.typed_path(self._model_path)
        for button in self._of_project:
            button.disabled = bool(saved_model)
        analysis = self._analysis()
        if analysis is None:
            unread = sentences(_("No model is loaded. Mend its name, or empty that box."))
            return self.message + (unread if saved_model else self.waiting())
        try:
            sheet = self._sheet(analysis)
            results = analysis.apply(sheet)
        except (ValueError, OSError) as error:
            refusal = f"{self._table().name}: {error}"
            return self.message + problem_with_controls(refusal) + self._about_options()
        self._show_scores(results.score.to_numpy(), analysis.cut_)
        model = saved_model or _(ALL_METHOD_NAMES[str(self.project.chosen())])
        text = self._about_scores(sheet, results, analysis, model) + self._about_options()
        if not saved_model:
            text += Markup("<pre>{}</pre>").format(recipe(self.project, self._table()))
        return self.message + text

    def _about_options(self) -> Markup:
        return sentences(*self._table().options.notes())

    def _about_scores(
        self, sheet: Sheet, results: pd.DataFrame, analysis: Analysis, model: str
    ) -> Markup:
        summary = fill(
            _("{file}: {count} of {rows} rows get the verdict {signal} from {model}."),
            file=bold(self._table().name),
            count=bold(np.sum(results.score > analysis.cut_)),
            rows=len(results),
            signal=analysis.classes_[1],
            model=model,
        )
        more = _("The first {count}:").format(count=ROWS_SHOWN) if len(results) > ROWS_SHOWN else ""
        first = zip(sheet.lines, results.score[:ROWS_SHOWN], results.verdict, strict=False)
        rows = table((_("line {n}:").format(n=n), number(z), verdict) for n, z, verdict in first)
        notes = list(results.attrs["notes"])
        if "gaps" in results:
            gaps = _("Rows with gaps, which were filled: {count}.")
            notes.append(gaps.format(count=np.count_nonzero(results.gaps)))
        return sentences(summary, more) + rows + sentences(*notes)

    def _show_scores(self, scores: Array, cut: float) -> None:
        reach = float(2 ** np.ceil(np.log2(np.quantile(np.abs(scores), 0.98) + 1e-9)))
        if self._plot.get_xlim() != (limits := (-1.05 * reach, 1.05 * reach)):
            self._plot.set_xlim(limits)
        x, y = histogram_outline(scores, np.linspace(-reach, reach, 41))
        self._area.set(xy=area_under(x, y / y.max()), visible=True)
        self._cut.set(data=([np.clip(cut, -reach, reach)] * 2, [0, 2]), visible=True)
