import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import helpers
from helpers import Analysis, Fisher
from tests.tables.tools import read, saved, table, trained, workbook

BIRDS = pd.read_csv(helpers.DATA / "penguins.csv").dropna(subset="sex")
DATA = helpers.read_table(helpers.DATA / "penguins.csv", "sex")
ANALYSIS = Analysis(Fisher()).fit(DATA)
SCORES = ANALYSIS.scores(DATA.X)


def test_columns_are_found_by_name_in_any_form_and_with_categories_missing():
    gentoos = (BIRDS.species == "Gentoo").to_numpy()
    second = BIRDS[gentoos].drop(columns="sex").iloc[:, ::-1].assign(remark="x; y")
    second = second.assign(species="GENTOO ").rename(columns=str.upper)
    second.to_csv("new.csv", sep=";", decimal=",", encoding="utf-16")
    for rows in ("new.csv", Path("new.csv"), second):
        assert ANALYSIS.apply(rows).score.to_numpy() == pytest.approx(SCORES[gentoos], abs=1e-12)


def test_one_row_and_one_column():
    BIRDS[:1].to_csv("new.csv", index=False)
    assert ANALYSIS.scores("new.csv") == pytest.approx(SCORES[:1])
    one = Analysis(Fisher()).fit(
        helpers.read_table(helpers.DATA / "penguins.csv", "sex", features="bill_depth_mm")
    )
    Path("new.csv").write_text("bill_depth_mm\n18,5\n14,25\n")
    assert one.scores("new.csv").tolist() == one.scores([[18.5], [14.25]]).tolist()


def test_a_missing_column_an_unknown_category_and_a_typo_are_named():
    BIRDS.drop(columns="island").to_csv("new.csv")
    with pytest.raises(ValueError, match="'island' is missing"):
        ANALYSIS.apply("new.csv")
    BIRDS[:3].assign(island=["Dream", "Atlantis", "Dream"], year=[2007, 2008, "2oo9"]).to_csv(
        "new.csv"
    )
    results = ANALYSIS.apply("new.csv")
    assert results.gaps.tolist() == [0, 1, 1]
    assert (
        "'Atlantis'" in results.attrs["notes"][0]
        and "'2oo9' in line 4" in results.attrs["notes"][1]
    )


def test_without_a_header_the_columns_do_not_slip_when_the_label_is_absent():
    BIRDS.to_csv("a.csv", header=False, index=False)
    analysis = Analysis(Fisher()).fit(helpers.read_table("a.csv", "column 7"))
    BIRDS.drop(columns="sex").to_csv("b.csv", header=False, index=False)
    assert analysis.scores("b.csv") == pytest.approx(SCORES) == analysis.scores("a.csv")
    BIRDS.iloc[:, :5].to_csv("b.csv", header=False, index=False)
    with pytest.raises(ValueError, match="knows 8 columns"):
        analysis.apply("b.csv")


@pytest.mark.parametrize("style", [{"sep": ",", "decimal": "."}, {"sep": ";", "decimal": ","}])
def test_exported_text_is_no_formula_and_reads_back_as_it_was(style):
    frame = pd.DataFrame(
        {"<b>$x_1$": [-1.5, 2, -3, 4.5], "@score": 0, "Score": 1, "y": ["=1+1", "-x"] * 2}
    )
    frame.to_csv("a.csv", index=False, **style)
    analysis = Analysis(Fisher()).fit(data := helpers.read_table("a.csv", "y"))
    path = helpers.export_scores(analysis, "a.csv", "b.csv")
    cells = list(csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=style["sep"]))
    assert cells[0] == ["<b>$x_1$", "'@score", "Score", "y", "new score", "verdict"]
    assert cells[1][0] == f"-1{style['decimal']}5" and cells[1][-1] == "'=1+1"
    again = helpers.read_table(path, "verdict", features="new score")
    assert np.array_equal(again.X[:, 0], analysis.scores(data)) and again.signal == data.signal
    with pytest.raises(FileExistsError, match="not a file of scores"):
        helpers.export_scores(analysis, "a.csv", "./a.csv")
    assert helpers.export_scores(analysis, "a.csv", "b.csv") == path


def test_the_decimal_mark_and_the_unit_of_training_are_remembered():
    Path("a.csv").write_text("w\ty\n1.200 g\ta\n2.500 g\tb\n950 g\ta\n3.100 g\tb\n")
    analysis = Analysis(Fisher()).fit(data := helpers.read_table("a.csv", "y", decimal=","))
    analysis = helpers.load_model(helpers.save_model(analysis, "m.json"))
    assert data.X[0, 0] == 1200 and np.array_equal(analysis.scores("a.csv"), analysis.scores(data))
    Path("b.csv").write_text("w\n1.2 kg\n")
    with pytest.raises(ValueError, match="unit 'kg' here, but had 'g'"):
        analysis.apply("b.csv")


def test_an_empty_column_or_row_shifts_nothing():
    Path("a.csv").write_text("1.5,2,0\n2.5,3,1\n1.1,4,0\n3.1,1,1\n")
    analysis = Analysis(Fisher()).fit(helpers.read_table("a.csv", "column 3"))
    Path("b.csv").write_text(",2,1\n,,\n,3,0\n")
    results = analysis.apply("b.csv")
    assert results.score.tolist() == analysis.scores([[np.nan, 2], [np.nan, 3]]).tolist()
    assert results.line.tolist() == [1, 3]


def as_percent(book):
    for (cell,) in book.active["A2:A9"]:
        cell.number_format = "0%"


def test_a_percentage_scores_alike_from_text_and_from_a_workbook():
    of_text = trained("x,y\n20%,a\n35%,a\n60%,b\n90%,b\n")
    rows = [["x", "y"], [0.2, "a"], [0.35, "a"], [0.6, "b"], [0.9, "b"]]
    of_workbook = trained(workbook(rows, change=as_percent))
    of_fractions = trained(workbook(rows))
    book = saved(workbook([["x"], [0.75]], change=as_percent), "new.xlsx")
    for analysis in (of_text, of_workbook, of_fractions):
        for new in (book, saved("x\n75%\n")):
            assert analysis.scores(new) == pytest.approx(of_text.scores([[75]]))
    with pytest.raises(ValueError, match="'x' held percentages"):
        of_text.scores(pd.read_excel(book))


def test_the_learnt_sizes_settle_a_decimal_mark_before_other_columns_do():
    analysis = trained("a;y\n4,5;0\n5,5;1\n6,5;1\n3,5;0\n")
    for content in ("a;version\n5,125;1.2\n", "a,b\n5.125,1\n", 'a,b\n"5,125",1.5\n'):
        assert analysis.scores(saved(content)) == analysis.scores([[5.125]])
    grams = trained("a;y\n950;0\n2100;1\n3100;1\n800;0\n")
    assert grams.scores(saved("a;b\n1.200;0.5\n")) == grams.scores([[1200]])


@pytest.mark.parametrize("first", [("TRUE", "FALSE"), ("ja", "nein"), (1, 0), ("x", "")])
@pytest.mark.parametrize("second", [("WAHR", "FALSCH"), (1, 0), (True, False), ("Yes", "no")])
def test_yes_and_no_are_understood_in_all_their_forms(first, second):
    yes, no = first
    analysis = trained(table(x=[yes, yes, no, no, no, yes], y=list("aabbab")))
    wanted = analysis.scores("t.csv")[[0, 2]]
    frame = pd.DataFrame({"x": second})
    for rows in (frame, saved(frame.to_csv(), "new.csv")):
        assert analysis.scores(rows).tolist() == wanted.tolist()


def test_a_column_that_is_wholly_unreadable_is_an_error():
    with pytest.raises(ValueError, match="'island' holds 'Atlantis', but in training"):
        ANALYSIS.apply(BIRDS[:3].assign(island="Atlantis"))
    with pytest.raises(ValueError, match="'year' held numbers in training"):
        ANALYSIS.apply(BIRDS[:2].assign(year="last"))


def test_a_placeholder_that_first_occurs_in_the_second_table_is_a_gap():
    wanted = ANALYSIS.scores(BIRDS[:4].assign(body_mass_g=np.nan))
    second = BIRDS[:4].assign(body_mass_g=-999)
    features = DATA.X[:4].copy()
    features[:, DATA.feature_names.index("body_mass_g")] = -999
    for rows in (second, saved(second.to_csv()), features):
        results = ANALYSIS.apply(rows)
        assert results.score.tolist() == wanted.tolist()
        assert "placeholder" in results.attrs["notes"][0]


def test_a_data_set_of_another_file_is_read_as_the_first_was():
    is_gentoo = (BIRDS.species == "Gentoo").to_numpy()
    gentoos = read(BIRDS[is_gentoo].to_csv(), "sex")  # it has neither species nor island
    assert ANALYSIS.scores(gentoos) == pytest.approx(SCORES[is_gentoo])
    assert ANALYSIS.scores(gentoos.take([5, 2])) == pytest.approx(SCORES[is_gentoo][[5, 2]])
    whole = read(BIRDS.to_csv(), "sex")
    changed = replace(whole, X=whole.X + 1)
    assert ANALYSIS.scores(changed) == pytest.approx(ANALYSIS.scores(DATA.X + 1))


def test_a_column_cannot_stand_in_for_one_whose_name_differs_in_case():
    analysis = trained("t,T,y\n0.5,20.5,a\n1.5,21.5,b\n2.5,20.1,a\n")
    with pytest.raises(ValueError, match="'T' is missing"):
        analysis.apply(saved("t,u\n0.5,1\n"))


def test_an_export_has_one_decimal_mark():
    analysis = trained("a;b;y\n4,5;1,5;0\n2,5;2,5;1\n3,5;0,5;1\n1,5;3,5;0\n")
    path = helpers.export_scores(analysis, saved("a;b\n2,641;1,544\n"), "scores.csv")
    row = path.read_text("utf-8-sig").splitlines()[1]
    assert row.startswith("2,641;1,544;") and "." not in row
