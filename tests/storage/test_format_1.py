"""Models that 0.3.0 fitted to untidy, invented tables, and the scores that it gave for them."""

import json
from pathlib import Path

import pytest

from helpers import load_model, save_model

FOLDER = Path(__file__).parent / "tables_of_format_1"
BEHAVIOUR = json.loads((FOLDER / "behaviour.txt").read_text())


@pytest.mark.parametrize("table", BEHAVIOUR)
def test_an_old_model_reads_its_table_as_it_did_even_after_it_is_saved_again(table):
    scores, verdicts = BEHAVIOUR[table]
    analysis = load_model((FOLDER / table).with_suffix(".json"))
    for each in (analysis, load_model(save_model(analysis, "again.json"))):
        results = each.apply(FOLDER / table)
        assert results.score.tolist() == pytest.approx(scores, rel=1e-12, abs=1e-12)
        assert results.verdict.tolist() == verdicts
