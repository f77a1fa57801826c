"""Files that LibreOffice and R have written. `record.py` says how."""

import numpy as np
import pandas as pd
import pytest

import helpers
from tests.tables.record import SAVED, invented

FILES = sorted(SAVED.iterdir())
TABLE = invented()
NUMBERS = ["Größe", "Masse", "Anteil", "Preis €", "Dauer"]
X = np.column_stack([TABLE[NUMBERS], TABLE.Alter == "älter", TABLE.geimpft]).astype(float)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_each_file_holds_what_its_owner_sees(path):
    data = helpers.read_table(path, "Befund")
    assert list(data.encoding.columns) == [*NUMBERS, "Alter", "geimpft"]
    np.testing.assert_array_equal(data.X, X)
    assert (data.t > 0).tolist() == (TABLE.Befund == "krank").tolist()


@pytest.mark.parametrize("first", FILES, ids=lambda path: path.name)
def test_a_model_of_one_file_scores_the_others_alike_in_every_form(first):
    fitted = helpers.Analysis(helpers.Fisher()).fit(helpers.read_table(first, "Befund"))
    analysis = helpers.load_model(helpers.save_model(fitted, "model.json"))
    wanted = fitted.scores(X)
    is_from_r = first.name.startswith("r-")  # its durations are plain numbers, not times
    for second in FILES:
        if is_from_r and not second.name.startswith("r-"):
            with pytest.raises(ValueError, match="'Dauer' has the unit"):
                analysis.scores(second)
            continue
        np.testing.assert_array_equal(analysis.scores(second), wanted)
        np.testing.assert_array_equal(analysis.scores(helpers.read_table(second, "Befund")), wanted)
    np.testing.assert_array_equal(analysis.scores(TABLE), wanted)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_an_export_reads_back_with_the_same_features_and_scores(path):
    analysis = helpers.Analysis(helpers.Fisher()).fit(helpers.read_table(path, "Befund"))
    exported = helpers.export_scores(analysis, path, "scores.csv")
    np.testing.assert_array_equal(analysis.scores(exported), analysis.scores(X))
    is_german = "-de-" in path.name or "csv2" in path.name
    style = {"sep": ";", "decimal": ","} if is_german else {}
    frame = pd.read_csv(exported, **style)
    assert frame.score.to_numpy() == pytest.approx(analysis.scores(X), rel=1e-12)
    np.testing.assert_array_equal(frame["Größe"], TABLE["Größe"])
