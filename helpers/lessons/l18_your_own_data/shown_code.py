"""The lines of code that repeat a project."""

from dataclasses import asdict

from helpers.bundled import DATA
from helpers.lessons.l18_your_own_data.project import SEED, Project
from helpers.lessons.l18_your_own_data.table_file import TableFile

MODELS = {"SVM": "helpers.Tuned(helpers.SVM(balanced=True))"}


def recipe(project: Project, second: TableFile) -> str:
    """Return code that trains the `project`'s chosen method, and scores the `second` file."""
    reading = asdict(project.choices()) | project.table.options.given()
    if len(project.table.titles) > 1:
        reading["sheet"] = project.sheet.title
    arguments = [f"    {name}={value!r}," for name, value in reading.items() if _is_set(value)]
    method = str(project.chosen())
    model = MODELS.get(method, f"helpers.{method}()")
    settings = f"efficiency={project.efficiency!r}"
    if project.by_rank:
        settings += ", rank_normalize=True"
    trial = project.chosen_trial()
    rows = f"training.thin({trial.most_rows})" if trial.available > trial.most_rows else "training"
    options = [f"{name}={value!r}" for name, value in second.options.given().items()]
    lines = [
        "data = helpers.read_table(",
        f"    {_path(project.table)},",
        *arguments,
        ")",
        f"training, test = data.split(seed={SEED})",
        f"model = {model}",
        f"analysis = helpers.Analysis(model, {settings}).fit({rows})",
        "print(helpers.auc(test.t, analysis.scores(test)))",
        f"analysis.apply({', '.join([_path(second), *options])})",
    ]
    return "\n".join(lines)


def _is_set(value: object) -> bool:
    return value is not None and value != []


def _path(table: TableFile) -> str:
    if table.path.parent == DATA:
        return f"helpers.DATA / {table.path.name!r}"
    return repr(table.path.as_posix())
