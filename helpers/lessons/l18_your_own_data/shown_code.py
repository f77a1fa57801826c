"""The lines of code that repeat a project."""

from dataclasses import asdict

from helpers.bundled import DATA
from helpers.lessons.l18_your_own_data.project import SEED, Project
from helpers.lessons.l18_your_own_data.table_file import TableFile

# The methods that `compare` does not make with their default settings.
MODELS = {"SVM": "helpers.Tuned(helpers.SVM(balanced=True))"}


def code_to_repeat(project: Project, second: TableFile) -> str:
    """Return code that trains the `project`'s chosen method, and scores the `second` file."""
    lines = [*_reading_lines(project), *_training_lines(project), _scoring_line(second)]
    return "\n".join(lines)


def _reading_lines(project: Project) -> list[str]:
    arguments = asdict(project.choices()) | project.table.options.given()
    if len(project.table.titles) > 1:
        arguments["sheet"] = project.sheet.title
    lines = ["data = helpers.read_table(", f"    {_path_code(project.table)},"]
    for name, value in arguments.items():
        if value is not None and value != []:
            lines.append(f"    {name}={value!r},")
    lines.append(")")
    return lines


def _training_lines(project: Project) -> list[str]:
    method = str(project.chosen_method())
    model = MODELS.get(method, f"helpers.{method}()")
    settings = f"efficiency={project.efficiency!r}"
    if project.rank_normalize:
        settings += ", rank_normalize=True"
    trial = project.chosen_trial()
    rows = f"training.thin({trial.most_rows})" if trial.available > trial.most_rows else "training"
    return [
        f"training, test = data.split(seed={SEED})",
        f"model = {model}",
        f"analysis = helpers.Analysis(model, {settings}).fit({rows})",
        "print(helpers.auc(test.t, analysis.scores(test)))",
    ]


def _scoring_line(second: TableFile) -> str:
    options = [f"{name}={value!r}" for name, value in second.options.given().items()]
    arguments = ", ".join([_path_code(second), *options])
    return f"analysis.apply({arguments})"


def _path_code(table: TableFile) -> str:
    if table.path.parent == DATA:
        return f"helpers.DATA / {table.path.name!r}"
    return repr(table.path.as_posix())
