"""Use the four labs of lesson 18 as a learner does."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

import helpers
from helpers import labs
from tests.labs.handling import as_upload, control, finished, press, shown, text


def four_labs():
    project = labs.Project()
    makers = (labs.own_table, labs.own_methods, labs.own_cut, labs.own_results)
    return [shown(make(project)) for make in makers]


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
    return Path(re.search(r"Saved (\S+)\.", text(results))[1]).read_text(encoding="utf-8")


def run_shown_code(results):
    """The analysis, and what the last line gives."""
    *lines, last = text(results)[text(results).index("data = helpers") :].splitlines()
    exec("\n".join(lines), names := {"helpers": helpers})
    return names["analysis"], eval(last, names)


def shown_scores(results):
    return [float(z.replace("−", "-")) for z in re.findall(r"line \d+: (\S+)", text(results))]


def awkward_table(rows=60):
    X, t = helpers.distribution("equal").draw(rows)
    columns = {
        "<b>$x_1$": X[:, 0],
        "cost in $ or $$": X[:, 1],
        "_kind": ["$a", "b$", "$$"] * (rows // 3),
        "y": np.where(t > 0, "=1+1", "<i>$no"),
    }
    return pd.DataFrame(columns).to_csv(sep=";", decimal=",", index=False)
