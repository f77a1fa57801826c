"""A project's results in words and numbers, for the labs' read-outs and for the report."""

from functools import lru_cache

import numpy as np
from markupsafe import Markup

from helpers.classifiers.fisher import Fisher
from helpers.classifiers.neuron import Neuron
from helpers.evaluation.curves import auc
from helpers.evaluation.intervals import auc_error
from helpers.evaluation.trial import Trial
from helpers.labs.readout import bold, fill, number, percent, scientific, sentences, table
from helpers.language import _, language
from helpers.lessons.l18_your_own_data import measures
from helpers.lessons.l18_your_own_data.measures import Estimate
from helpers.lessons.l18_your_own_data.project import Project
from helpers.plots.roc import ALL_METHOD_NAMES


def about_the_table(project: Project) -> Markup:
    """Return the sizes of the classes, the features, and all that was done to the table."""
    assert project.data is not None
    text = _(
        "{file}, with the label {label}: {signal} rows of signal, and {background} of "
        "background. Features: {features}."
    )
    summary = fill(
        text,
        file=bold(project.table.name),
        label=bold(project.label),
        signal=bold(np.sum(project.data.t > 0)),
        background=bold(np.sum(project.data.t < 0)),
        features=", ".join(project.choices().features or ()),
    )
    items = Markup().join(Markup("<li>{}</li>").format(note) for note in project.notes())
    return sentences(summary) + Markup('<ul tabindex="0">{}</ul>').format(items)  # it may scroll


def about_the_methods(project: Project) -> Markup:
    """Return the methods' AUCs. None of them comes from the test rows."""
    trials = project.trials()
    best = trials[str(project.best())]
    rows: list[tuple[str, ...]] = [("", _("training"), _("out of fold"), _("behind the best"))]
    notes = []
    for method, trial in trials.items():
        name = _(ALL_METHOD_NAMES[method]) + ":"
        rows.append((bold(name) if method == project.chosen() else name, *_aucs(trial, best)))
        if trial.notes:
            notes.append(f"{name} {trial.notes}.")
    chosen = project.chosen_trial()
    split = _(
        "These are AUCs. The method in bold has learnt from {} rows. {} others are kept for the "
        "test."
    )
    return table(rows) + sentences(split.format(len(chosen.training.t), len(chosen.test.t)), *notes)


@lru_cache(maxsize=len(ALL_METHOD_NAMES))  # the errors are slow to find for many rows
def _aucs(trial: Trial, best: Trial) -> tuple[str, str, str]:
    training = number(auc(*trial.on_training), 3)
    return training, number(trial.validation.curve.auc, 3), _behind(trial, best)


def _behind(trial: Trial, best: Trial) -> str:
    if trial is best:
        return ""
    own = trial.validation
    rival = best.validation
    if np.array_equal(own.t, rival.t):
        error = auc_error(rival.t, rival.scores, own.scores)
    else:  # one of them has learnt from fewer rows, so their errors are not paired
        error = float(np.hypot(auc_error(own.t, own.scores), auc_error(rival.t, rival.scores)))
    # If both rank every row alike, the formula gives 0, but that only means that it cannot tell.
    shown = number(max(error, 0.001), 3) if error > 0 else "?"
    return f"{number(rival.curve.auc - own.curve.auc, 3)}\u00a0±\u00a0{shown}"


def about_the_cut(project: Project) -> Markup:
    """Return what the cut does out of fold and, once they are unlocked, on the test rows."""
    efficiency, alpha = measures.rates_out_of_fold(project)
    share = project.real_share()
    text = _(
        "{method}, out of fold: this cut has the efficiency {efficiency} and α = {alpha}. If "
        "{share}\u202f% are signal, the purity is {purity}."
    )
    expected = fill(
        text,
        method=bold(_(ALL_METHOD_NAMES[str(project.chosen())])),
        efficiency=percent(efficiency),
        alpha=percent(alpha),
        share=scientific(100 * share),
        purity=_percent(measures.purity(efficiency, alpha, share)),
    )
    if not project.is_unlocked():
        locked = _("The test rows stay locked until you have chosen the method and the cut.")
        return sentences(expected) + sentences(locked)
    return sentences(expected) + _about_the_test(project) + about_changes(project)


def about_changes(project: Project) -> Markup:
    """Return a warning if the choice was changed after a test result had been seen."""
    if not project.has_changed_since_a_test():
        return Markup()
    text = _(
        "The choice was changed after a test result had been seen. The test rows are no longer "
        "an independent check, so their results may be too good."
    )
    return sentences(bold(text))


def _about_the_test(project: Project) -> Markup:
    efficiency, alpha = measures.rates_on_test(project)
    signal, background = measures.counts_on_test(project)
    area = measures.auc_on_test(project)
    purity = measures.purity_on_test(project, project.real_share())
    counted = _("({} of {} rows)")
    interval = _("{low} to {high}").format(low=number(area.low, 3), high=number(area.high, 3))
    return table(
        [
            ("", _("on the test rows"), _("95 % confidence interval"), ""),
            ("AUC:", bold(number(area.measured, 3)), interval, ""),
            (_("efficiency:"), *_cells(efficiency), counted.format(*signal)),
            ("α:", *_cells(alpha), counted.format(*background)),
            (_("purity:"), *_cells(purity), ""),
        ]
    )


def _cells(share: Estimate) -> tuple[str, str]:
    interval = _("{low} to {high}").format(low=_percent(share.low), high=_percent(share.high))
    return bold(_percent(share.measured)), interval


def _percent(share: float) -> str:
    return "?" if np.isnan(share) else percent(share)


def about_the_weights(project: Project) -> Markup:
    """Only where the score is a weighted sum of the features as they stand in the table."""
    analysis = project.analysis()
    if not analysis or project.by_rank or not isinstance(analysis.model_, Fisher | Neuron):
        return Markup()
    names = [*analysis.feature_names_, _("bias")]
    rows = zip(names, (scientific(w, 4) for w in analysis.model_.weights_), strict=True)
    text = _("The score is a sum with these weights, and the cut is {cut}.")
    return sentences(text.format(cut=scientific(analysis.cut_, 4))) + table(rows)


def report_page(project: Project, code: str) -> str:
    """Return the `project`'s results as a web page, with the `code` that repeats them."""
    cut = about_the_cut(project)
    if not project.is_unlocked():
        cut += about_changes(project)
    parts = [about_the_table(project), about_the_methods(project), cut, about_the_weights(project)]
    body = Markup("<hr>").join(filter(None, parts))
    page = Markup(
        '<!doctype html><html lang="{}"><meta charset="utf-8"><title>{}</title>'
        "<style>body {{ font-family: sans-serif }} td {{ padding-right: 1em }}</style>"
        "{}<pre>{}</pre>"
    )
    return str(page.format(language(), project.table.name, body, code))
