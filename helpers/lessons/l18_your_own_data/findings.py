"""A project's results in words and numbers, for the labs' read-outs and for the report."""

from functools import lru_cache

import numpy as np
import pandas as pd
from markupsafe import Markup

from helpers.evaluation.analysis import Analysis
from helpers.evaluation.curves import auc
from helpers.evaluation.intervals import auc_error
from helpers.evaluation.trial import Trial
from helpers.labs.readout import bold, fill, number, percent, scientific, sentences, table
from helpers.language import _
from helpers.lessons.l18_your_own_data import measures
from helpers.lessons.l18_your_own_data.measures import Estimate
from helpers.lessons.l18_your_own_data.project import Project
from helpers.plots.roc import ALL_METHOD_NAMES
from helpers.tables.sheet import Sheet

ROWS_SHOWN = 5  # of a second file


def about_the_table(project: Project) -> Markup:
    """Return the `project`'s class sizes, its features, and all that was done to its table."""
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
    # The list may scroll, so the keyboard must be able to reach it.
    return sentences(summary) + Markup('<ul tabindex="0">{}</ul>').format(items)


def about_the_methods(project: Project) -> Markup:
    """Return the AUCs of the `project`'s methods. None of them comes from the test rows."""
    trials = project.trials()
    best = trials[str(project.best_method())]
    chosen_method = project.chosen_method()
    rows: list[tuple[str, ...]] = [("", _("training"), _("out of fold"), _("behind the best"))]
    notes = []
    for method, trial in trials.items():
        name = _(ALL_METHOD_NAMES[method]) + ":"
        first_cell = bold(name) if method == chosen_method else name
        rows.append((first_cell, *_auc_cells(trial, best)))
        if trial.notes:
            notes.append(f"{name} {trial.notes}.")
    chosen = project.chosen_trial()
    text = _(
        "These are AUCs. The method in bold has learnt from {} rows. {} others are kept for the "
        "test."
    )
    explanation = text.format(len(chosen.training.t), len(chosen.test.t))
    return table(rows) + sentences(explanation, *notes)


@lru_cache(maxsize=len(ALL_METHOD_NAMES))  # the errors are slow to find for many rows
def _auc_cells(trial: Trial, best: Trial) -> tuple[str, str, str]:
    training = number(auc(*trial.on_training), 3)
    out_of_fold = number(trial.validation.curve.auc, 3)
    return training, out_of_fold, _difference_from_best(trial, best)


def _difference_from_best(trial: Trial, best: Trial) -> str:
    """Return how far the trial's out-of-fold AUC lies below the best, with the standard error."""
    if trial is best:
        return ""
    own = trial.validation
    rival = best.validation
    if np.array_equal(own.t, rival.t):
        error = auc_error(rival.t, rival.scores, own.scores)
    else:  # one of them has learnt from fewer rows, so their errors are not paired
        error = float(np.hypot(auc_error(own.t, own.scores), auc_error(rival.t, rival.scores)))
    # If both rank every row alike, the formula gives 0, but that only means that it cannot tell.
    shown_error = number(max(error, 0.001), 3) if error > 0 else "?"
    difference = number(rival.curve.auc - own.curve.auc, 3)
    return f"{difference}\u00a0±\u00a0{shown_error}"


def about_the_cut(project: Project) -> Markup:
    """Return what the `project`'s cut does out of fold, and on the test rows if unlocked."""
    efficiency, alpha = measures.rates_out_of_fold(project)
    share = project.real_share()
    text = _(
        "{method}, out of fold: this cut has the efficiency {efficiency} and α = {alpha}. If "
        "{share}\u202f% are signal, the purity is {purity}."
    )
    expected = fill(
        text,
        method=bold(_(ALL_METHOD_NAMES[str(project.chosen_method())])),
        efficiency=percent(efficiency),
        alpha=percent(alpha),
        share=scientific(100 * share),
        purity=_percent_or_unknown(measures.purity(efficiency, alpha, share)),
    )
    if not project.lock.is_open():
        locked = _("The test rows stay locked until you have chosen the method and the cut.")
        return sentences(expected) + sentences(locked)
    return sentences(expected) + _about_the_test(project) + about_changes(project)


def about_changes(project: Project) -> Markup:
    """Return a warning if the `project` was changed after a test result had been seen."""
    if not project.lock.was_opened_for_other_choices():
        return Markup()
    text = _(
        "The choice was changed after a test result had been seen. The test rows are no longer "
        "an independent check, so their results may be too good."
    )
    return sentences(bold(text))


def _about_the_test(project: Project) -> Markup:
    efficiency, alpha = measures.rates_on_test(project)
    signal, background = measures.counts_on_test(project)
    test_auc = measures.auc_on_test(project)
    purity = measures.purity_on_test(project, project.real_share())
    counted = _("({} of {} rows)")
    interval = _("{low} to {high}").format(
        low=number(test_auc.low, 3), high=number(test_auc.high, 3)
    )
    return table(
        [
            ("", _("on the test rows"), _("95 % confidence interval"), ""),
            ("AUC:", bold(number(test_auc.measured, 3)), interval, ""),
            (
                _("efficiency:"),
                *_estimate_cells(efficiency),
                counted.format(signal.kept, signal.total),
            ),
            ("α:", *_estimate_cells(alpha), counted.format(background.kept, background.total)),
            (_("purity:"), *_estimate_cells(purity), ""),
        ]
    )


def _estimate_cells(share: Estimate) -> tuple[str, str]:
    low = _percent_or_unknown(share.low)
    high = _percent_or_unknown(share.high)
    interval = _("{low} to {high}").format(low=low, high=high)
    return bold(_percent_or_unknown(share.measured)), interval


def _percent_or_unknown(share: float) -> str:
    return "?" if np.isnan(share) else percent(share)


def about_new_scores(
    file_name: str, sheet: Sheet, results: pd.DataFrame, analysis: Analysis, model_name: str
) -> Markup:
    """Return how many rows of a second file pass the cut, and the first few scores.

    Parameters
    ----------
    file_name : str
        The second file's name.
    sheet : Sheet
        Its columns, which know each row's line in the file.
    results : DataFrame
        What `analysis.apply` gives for them.
    analysis : Analysis
        The model with its cut.
    model_name : str
        What the text calls that model.
    """
    _background, signal = analysis.classes_
    summary = fill(
        _("{file}: {count} of {rows} rows get the verdict {signal} from {model}."),
        file=bold(file_name),
        count=bold(np.sum(results.score > analysis.cut_)),
        rows=len(results),
        signal=signal,
        model=model_name,
    )
    heading = _("The first {count}:").format(count=ROWS_SHOWN) if len(results) > ROWS_SHOWN else ""
    first = results.head(ROWS_SHOWN)
    rows = [
        (_("line {n}:").format(n=line), number(score), verdict)
        for line, score, verdict in zip(sheet.lines, first.score, first.verdict, strict=False)
    ]
    notes = list(results.attrs["notes"])
    if "gaps" in results:
        about_gaps = _("Rows with gaps, which were filled: {count}.")
        notes.append(about_gaps.format(count=np.count_nonzero(results.gaps)))
    return sentences(summary, heading) + table(rows) + sentences(*notes)
