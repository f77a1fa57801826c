"""Write a project's results into its folder, under names that are still free."""

import io
from pathlib import Path

from helpers.evaluation.analysis import Analysis
from helpers.lessons.l18_your_own_data.figure_export import saved_figures
from helpers.lessons.l18_your_own_data.project import Project
from helpers.lessons.l18_your_own_data.report import report_page
from helpers.lessons.l18_your_own_data.shown_code import code_to_repeat
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.storage.files import free_name, write_whole
from helpers.storage.models import save_model
from helpers.storage.scores import export_scores


def write_model(project: Project, analysis: Analysis) -> Path:
    """Save an `analysis` in the `project`'s folder, and return the file's path."""
    return save_model(analysis, _new_path(project, project.table, "-model.json"))


def write_scores(project: Project, analysis: Analysis, second: TableFile) -> Path:
    """Save a table with its scores as CSV, and return the file's path.

    Parameters
    ----------
    project : Project
        The file goes to its folder.
    analysis : Analysis
        Gives the scores.
    second : TableFile
        The table that is scored.
    """
    path = _new_path(project, second, "-scores.csv")
    return export_scores(analysis, second.file, path, **second.options.given())


def write_report(project: Project, second: TableFile) -> Path:
    """Save the `project`'s report, with code that scores the `second` file. Return its path."""
    page = report_page(project, code_to_repeat(project, second))
    return write_whole(_new_path(project, project.table, "-report.html"), page.encode())


def write_figures(project: Project, file_format: str) -> list[Path]:
    """Save the `project`'s figures in the `file_format` "png" or "pdf", and return their paths."""
    paths = []
    for name, figure in saved_figures(project).items():
        content = io.BytesIO()
        figure.savefig(content, format=file_format, dpi=300)
        path = _new_path(project, project.table, f"-{name}.{file_format}")
        paths.append(write_whole(path, content.getvalue()))
    return paths


def _new_path(project: Project, table: TableFile, ending: str) -> Path:
    """Return a free path in the project's folder that is named after the table."""
    project.folder.mkdir(parents=True, exist_ok=True)
    stem = Path(table.name.replace("\\", "/")).stem  # an upload's name may be a Windows path
    return free_name(project.folder / (stem + ending))
