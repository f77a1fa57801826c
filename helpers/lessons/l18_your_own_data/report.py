"""The web page that sums up a project."""

from markupsafe import Markup

from helpers.classifiers.fisher import Fisher
from helpers.classifiers.neuron import Neuron
from helpers.labs.readout import scientific, sentences, table
from helpers.language import _, language
from helpers.lessons.l18_your_own_data import findings
from helpers.lessons.l18_your_own_data.project import Project


def report_page(project: Project, code: str) -> str:
    """Return the `project`'s results as a web page, with the `code` that repeats them."""
    about_the_cut = findings.about_the_cut(project)
    if not project.lock.is_open():  # the lab warns only beside test results, but a report always
        about_the_cut += findings.about_changes(project)
    sections = [
        findings.about_the_table(project),
        findings.about_the_methods(project),
        about_the_cut,
        _about_the_weights(project),
    ]
    body = Markup("<hr>").join(section for section in sections if section)
    page = Markup(
        '<!doctype html><html lang="{}"><meta charset="utf-8"><title>{}</title>'
        "<style>body {{ font-family: sans-serif }} td {{ padding-right: 1em }}</style>"
        "{}<pre>{}</pre>"
    )
    return str(page.format(language(), project.table.name, body, code))


def _about_the_weights(project: Project) -> Markup:
    """Return the weights, if the score is a weighted sum of the features as the table has them."""
    analysis = project.analysis()
    if not analysis or project.rank_normalize or not isinstance(analysis.model_, Fisher | Neuron):
        return Markup()
    names = [*analysis.feature_names_, _("bias")]
    weights = [scientific(weight, 4) for weight in analysis.model_.weights_]
    text = _("The score is a sum with these weights, and the cut is {cut}.")
    introduction = sentences(text.format(cut=scientific(analysis.cut_, 4)))
    return introduction + table(zip(names, weights, strict=True))
