"""Learners keep their copies of a release's lessons, so those cells must go on running.

Each file in released/ holds one lesson's code cells, by their ids. Never change them.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from helpers import labs
from helpers.exercises.feedback import Feedback
from tests.lessons.running import results

RELEASED = Path(__file__).parent / "released"
LESSONS = [
    pytest.param(
        path,
        id=path.relative_to(RELEASED).with_suffix("").as_posix(),
        marks=[pytest.mark.german] if path.parent.name == "de" else [],
    )
    for path in sorted(RELEASED.glob("*/*/*.json"))
]


@pytest.mark.parametrize("path", LESSONS)
def test_its_cells_run_its_labs_open_and_its_exercises_are_found(path):
    cells = json.loads(path.read_text(encoding="utf-8"))
    with np.printoptions():
        shown = list(results(cells.values()))
    opened = [result for result in shown if isinstance(result, labs.Lab)]
    assert opened and all(lab.error is None and lab.readout for lab in opened)
    statuses = [result.status for result in shown if isinstance(result, Feedback)]
    assert len(statuses) >= 2 and set(statuses) == {"not tried"}
