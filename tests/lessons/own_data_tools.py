"""Use the four labs of lesson 18 as a learner does."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

import helpers
from helpers import labs
from tests.labs.handling import as_upload, control, finished, press, shown, text


class FourLabs(NamedTuple):
    table: labs.Lab
    methods: labs.Lab
    cut: labs.Lab
    results: labs.Lab


def open_four_labs():
    project = labs.Project()
    makers = (labs.own_table, labs.own_methods, labs.own_cut, labs.own_results)
    return FourLabs(*(shown(make(project)) for make in makers))


def choose(lab, label, value):
    control(lab, label).value = value
    assert lab.error is None, text(lab)
    return lab


def upload(lab, content, name="mine.csv"):
    content = content if isinstance(content, bytes) else content.encode()
    return choose(lab, "Upload", as_upload(name, content))


def compared(methods):
    press(methods, "Compare")
    return finished(methods)


def unlocked(cut):
    press(cut, "Unlock the test rows")
    return cut


def report(results):
    press(results, "Report")
    saved = re.search(r"Saved (?P<path>\S+)\.", text(results))
    return Path(saved["path"]).read_text(encoding="utf-8")


def run_shown_code(results):
    """Return the analysis that the code makes, and the scores that its last line gives."""
    readout = text(results)
    code = readout[readout.index("data = helpers") :]
    *lines, last_line = code.splitlines()
    notebook = {"helpers": helpers}
    exec("\n".join(lines), notebook)
    return notebook["analysis"], eval(last_line, notebook)


def shown_scores(results):
    scores = re.findall(r"line \d+: (\S+)", text(results))
    return [float(score.replace("−", "-")) for score in scores]


def awkward_table(rows=60):
    """Return a CSV text whose names look like HTML, or like formulas of matplotlib or Excel."""
    X, t = helpers.distribution("equal").draw(rows)
    columns = {
        "<b>$x_1$": X[:, 0],
        "cost in $ or $$": X[:, 1],
        "_kind": ["$a", "b$", "$$"] * (rows // 3),
        "y": np.where(t > 0, "=1+1", "<i>$no"),
    }
    return pd.DataFrame(columns).to_csv(sep=";", decimal=",", index=False)
