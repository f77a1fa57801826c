"""Every message about a file can be answered with a control, and nothing stale stays."""

from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import helpers
from tests.labs.handling import press, text
from tests.lessons.own_data_tools import (
    awkward_table,
    choose,
    compared,
    open_four_labs,
    run_shown_code,
    shown_scores,
    unlocked,
    upload,
)
from tests.tables.tools import workbook


@pytest.fixture
def four_labs():
    return open_four_labs()


def test_what_is_ambiguous_can_be_settled_with_a_control(four_labs):
    rows = ["3.750;1;a", "980;2;b", "4.100;3;a", "1.200;4;b", "990;?!;b", "1;?!;a", "2;?!;b"]
    table = upload(four_labs.table, "\n".join(["m;g;y", *rows]))
    assert "decimal= → decimal mark" in text(table)
    assert "mixes numbers" in text(choose(table, "decimal mark", ","))
    assert "Gaps" in text(choose(table, "marks of a gap", "?!"))
    choose(table, "marks of a gap", "")
    choose(table, "look at", "g")
    choose(table, "as categories", True)
    assert table.project.data.X[0].tolist() == [3750, 1, 0, 0, 0, 0]


def test_a_workbook_with_three_classes_on_its_second_sheet(four_labs):
    table, methods, _cut, results = four_labs
    X = np.random.default_rng(0).normal(size=(60, 2)).round(2)
    rows = [["a", "b", "Art"]]
    for (a, b), species in zip(X, cycle(["Reh", "Elch", "Ren"])):
        rows.append([a, b, species])
    upload(table, workbook([["Notizen"]], rows), "tiere.xlsx")
    assert "holds 3 classes" in text(table) and "Choose the one" in text(table)
    choose(table, "signal", "Elch")
    assert "The earlier table stays" in text(choose(table, "sheet", "Sheet"))
    assert "20 rows of signal" in text(choose(table, "sheet", "Blatt 1"))
    compared(methods)
    _analysis, scored = run_shown_code(results)
    assert shown_scores(results) == pytest.approx(scored.score[:5].tolist(), abs=0.005)


def test_a_refused_file_can_be_read_with_a_control(four_labs):
    table = upload(four_labs.table, "x|note;z|y\n" + "1|a;2;3;4;5|ja\n2|b;2;3;4;5|nein\n" * 3)
    assert "The earlier table stays" in text(choose(table, "separator", ","))
    assert "separator= → separator" in text(table)
    assert "The earlier table" not in text(choose(table, "separator", "|"))
    assert list(table.project.sheet.columns) == ["x", "note;z", "y"]


def test_a_mistyped_label_is_never_made_the_signal(four_labs):
    content = awkward_table().replace("=1+1", "gesund")
    table = upload(four_labs.table, content.replace("gesund", "gesnud", 1))
    assert "'gesnud' in line 2" in text(table) and table.project.data is None


def test_a_file_that_is_mended_on_the_disk_can_be_opened_again(four_labs):
    results = four_labs.results
    lines = (helpers.DATA / "penguins.csv").read_text().splitlines()
    Path("new.csv").write_text("\n".join(lines[:3]))
    assert "of 2 rows" in text(choose(results, "or type a file's name", "new.csv"))
    Path("new.csv").write_text("\n".join(lines[:4]))
    press(results, "Scores as CSV")
    assert len(pd.read_csv("results/new-scores.csv")) == 2  # as on the screen
    press(results, "Open again")
    press(results, "Scores as CSV")
    assert "of 3 rows" in text(results) and len(pd.read_csv("results/new-scores-2.csv")) == 3


def test_the_lab_its_code_and_its_saved_model_read_a_second_file_alike(four_labs):
    table, methods, _cut, results = four_labs
    upload(table, awkward_table())
    choose(table, "decimal mark", ",")
    compared(methods)
    upload(results, "<b>$x_1$,cost in $ or $$,_kind\n2.641,1.544,$a\n", "new.csv")
    analysis, scored = run_shown_code(results)
    wanted = analysis.scores([[2.641, 1.544, 0, 1, 0]])
    press(results, "Model")
    saved = helpers.load_model("results/mine-model.json")
    assert scored.score[0] == wanted[0] == saved.scores("results/uploads/new.csv")[0]
    assert shown_scores(results) == pytest.approx(wanted, abs=0.005)
    choose(results, "decimal mark", ",")
    _analysis, scored = run_shown_code(results)
    assert scored.score[0] == analysis.scores([[2641, 1544, 0, 1, 0]])[0]


def test_choices_outlive_a_change_of_features_and_messages_do_not(four_labs):
    table, methods, cut, results = four_labs
    choose(cut, "signal's share in real use, in %", 1)
    press(results, "Model")
    assert "Saved" in text(results)
    choose(table, "use it", False)
    compared(methods)
    assert "If 1\u202f% are signal" in text(cut) and "Saved" not in text(results)
    upload(results, "x,y\n1,a\n", "other.csv")
    upload(table, awkward_table())
    compared(methods)
    assert "mine.csv:" in text(results) and "other.csv" not in text(results)


def test_an_upload_replaces_no_earlier_one(four_labs):
    for content in (awkward_table(), awkward_table(30), awkward_table()):
        upload(four_labs.table, content, "../mine.csv")
    stored = sorted(Path("results/uploads").iterdir())
    assert [path.read_text() for path in stored] == [awkward_table(30), awkward_table()]


def test_the_choice_of_features_never_changes_the_test_rows():
    def test_rows(features):
        data = helpers.read_table(helpers.DATA / "penguins.csv", "sex", features=features)
        assert not any("repeat" in note for note in data.notes)
        _training, test = data.split()
        return test.row_names

    for features in (["species", "body_mass_g"], ["flipper_length_mm", "year"], ["island"]):
        assert test_rows(features) == test_rows(None)


def test_a_test_result_is_remembered_for_a_renamed_file_and_for_swapped_classes():
    table, methods, cut, _results = open_four_labs()
    penguins = (helpers.DATA / "penguins.csv").read_text()
    unlocked(cut)
    upload(table, penguins.replace("39.1", "39.2"), "other.csv")
    compared(methods)
    assert "was changed" in text(unlocked(cut))

    table, methods, cut, _results = open_four_labs()
    unlocked(cut)
    choose(table, "signal", "male")
    compared(methods)
    assert "was changed" in text(unlocked(cut))


def test_new_values_far_outside_the_first_table_are_pointed_out():
    data = helpers.read_table(helpers.DATA / "penguins.csv", "sex", features=["body_mass_g"])
    analysis = helpers.Analysis(helpers.Fisher()).fit(data)
    (note,) = analysis.apply(pd.DataFrame({"body_mass_g": [3700, 4.2]})).attrs["notes"]
    assert "4.2" in note and "2700 to 6300" in note
    assert analysis.apply(pd.DataFrame({"body_mass_g": [2500, 6600]})).attrs["notes"] == []
