"""A cell means what its owner sees in the spreadsheet."""

import datetime

import numpy as np
import pytest

from tests.tables.tools import column, notes, read, table, workbook

GAP = np.nan


@pytest.mark.parametrize(
    ("cells", "values", "note"),
    [
        (["€57,69", "€3,50", "-€2,25", "4,50"], [57.69, 3.5, -2.25, 4.5], "unit '€'"),
        (["57,69 €", "1.200,50 €", "5,- €", "7 EUR"], [57.69, 1200.5, 5, 7], "unit '€'"),
        (["$1,200.50", "($30.00)", "$-4.10", "$0"], [1200.5, -30, -4.1, 0], "unit '$'"),
        (["0", "1", "2", "3+", "3+", "3+"], [0, 1, 2, 3, 3, 3], "'3+' is read as its number"),
        (["<0.1", "0.5", "> 9", "≤ 0.2", "3.5"], [0.1, 0.5, 9, 0.2, 3.5], "'<0.1'"),
        (["–1,5", "−2,5", "+3,5", "4,5-"], [-1.5, -2.5, 3.5, -4.5], ""),
        (["1 200", "1'300", "12\xa0500", "7"], [1200, 1300, 12500, 7], ""),
        (["20%", "7,5 %", "0", "100%"], [20, 7.5, 0, 100], "unit '%'"),
        (["1 year", "2 years", "7 years", "9 Years"], [1, 2, 7, 9], "unit"),
        (["59:30", "1:02:10", "0:45:00", "1:00:00"], [3570, 3730, 2700, 3600], "1:30 is 90"),
        (["1.5", "#DIV/0!", "2.5", "inf", "4"], [1.5, GAP, 2.5, GAP, 4], "'inf' in line 5"),
        (["1", "", "1", "", ""], [1, 0, 1, 0, 0], "a blank counts as 0"),
        (["yes", "?", "yes", "NA"], [1, GAP, 1, GAP], "Gaps"),
        (["x", "", "X", "?", ""], [1, 0, 1, GAP, 0], "a blank counts as 0"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) and isinstance(value[0], str) else "",
)
def test_a_number_stays_a_number(cells, values, note):
    data = column(cells)
    np.testing.assert_array_equal(data.X[:, 0], values)
    assert note in notes(data)


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        (["1st", "2nd", "3rd", "3rd", "3rd"], {}),
        (["AA", "Aa", "aa", "Aa", "AA", "aa"], {}),
        (["A", "a", "a", "A"], {}),
        (["<65", "≥65", "≥65", "<65"], {}),
        (["<18", "18-65", ">65"] * 2, {}),
        (["1", "2", "3", "many"] * 4, {}),
        (["EU", "NA", "AS"] * 2, {"categories": "x"}),
    ],
)
def test_categories_stay_apart(cells, options):
    data = column(cells * 2, **options)
    assert sorted(data.encoding.columns["x"].categories) == sorted(set(cells))
    assert len(np.unique(data.X, axis=0)) == len(set(cells))
    assert not np.isnan(data.X).any()


def test_valid_utf_8_is_never_taken_for_another_encoding(rng):
    for _file in range(40):
        rows = [f"{rng.choice(['≥65', '<65'])};{rng.integers(99)},5;{k % 2}\n" for k in range(20)]
        data = read(
            "Alter;Preis €;y\n≥65;1,5;0\n<65;2,5;1\n" + "".join(rows[: rng.integers(2, 20)])
        )
        assert data.feature_names == ["Alter=≥65", "Preis €"]


@pytest.mark.parametrize(
    "content",
    [
        "x;Preis;y\n5.1;950;ja\n5.9;1.200;nein\n5.6;15.300;ja\n4.2;700;nein\n",
        'x,Preis,y\n"5,1",950,ja\n"5,9","1,200",nein\n"5,6","15,300",ja\n',
        "Preis;version;y\n5,125;1.2;ja\n4,875;1.3;nein\n",
        "x,Preis,y\n" + "".join(f"{k}.5,{k % 7},ja\n" for k in range(300)) + "1.5,1.000,nein\n",
    ],
    ids=["points", "commas", "version", "far down"],
)
def test_no_column_settles_the_mark_against_anothers_evidence(content):
    with pytest.raises(ValueError, match="'Preis'.*decimal="):
        read(content)


def test_a_column_that_proves_its_mark_keeps_it():
    content = "a;b;y\n2.641;1.200;0\n2.5;950;1\n"
    assert read(content, decimal=",").X.tolist() == [[2.641, 1200], [2.5, 950]]
    assert read("a;y\n2,641;0\n1,544;1\n").X[:, 0].tolist() == [2.641, 1.544]


@pytest.mark.parametrize("share", [0.08, 0.15, 0.7])
@pytest.mark.parametrize(("mark", "scale"), [(-999, 1), (-999, 3e4), (9999, 5), (-99, 1)])
def test_a_placeholder_is_a_gap(share, mark, scale, rng):
    x = (scale * np.abs(rng.normal(3, 1, 200))).round(2)
    is_missing = rng.random(200) < share
    data = read(table(x=np.where(is_missing, mark, x), y=[0, 1] * 100))
    np.testing.assert_array_equal(data.X[:, 0], np.where(is_missing, GAP, x))
    assert f"{mark} is taken as a placeholder" in notes(data)


def test_a_measurement_that_looks_like_a_placeholder_stays(rng):
    for x in ([199, 999, 499, 799] * 5, [99, *rng.integers(20, 90, 19)], [-9, -3, 4, 12] * 5):
        assert read(table(x=x, y=[0, 1] * 10)).X[:, 0].tolist() == x


def test_missing_names_the_marks_of_gaps():
    cells = ["1.5", "-999", "n.d.", "n.d.", "n.d.", "-1", "2.5", "3.5"]
    data = column(cells, missing=[-1, "N.D."])
    np.testing.assert_array_equal(data.X[:, 0], [1.5, -999, GAP, GAP, GAP, GAP, 2.5, 3.5])


def test_a_merged_label_counts_for_all_its_rows():
    rows = [["x", "y"], *([k + 0.5, "ab"[k // 20]] for k in range(40))]

    def merge(book):
        book.active.merge_cells("B2:B21")
        book.active.merge_cells("B22:B41")

    assert read(workbook(rows, change=merge)).t.tolist() == [-1] * 20 + [1] * 20


@pytest.mark.parametrize(
    "first",
    [
        [["Mein Versuch"], ["Autorin", "Ada"], ["Jahr", 2026]],
        [["Spalte", "Bedeutung"], ["x", "die Länge"], ["y", "die Klasse"]],
        [["y", "die Klasse"], ["x", "die Länge"]],
        "hidden",
    ],
)
def test_the_visible_sheet_with_the_label_is_read(first):
    rows = [["x", "y"], *([k + 0.5, "ab"[k % 2]] for k in range(8))]
    if first == "hidden":
        old = [["x", "y"], *([-1.5, "ab"[k % 2]] for k in range(20))]
        content = workbook(old, rows, change=lambda b: setattr(b["Sheet"], "sheet_state", "hidden"))
    else:
        content = workbook(first, rows)
    assert read(content).X[:, 0].tolist() == [k + 0.5 for k in range(8)]


def test_a_formula_without_a_value_is_named():
    with pytest.raises(ValueError, match="B2 holds a formula whose value is not stored"):
        read(workbook([["a", "b", "y"], [1.5, "=A2*2", 0], [2.5, "=A3*2", 1]]))


def test_a_workbooks_durations_are_numbers():
    rows = [
        ["lap", "start", "y"],
        [datetime.timedelta(hours=25, seconds=1), datetime.time(0, 1, 30), 0],
        [datetime.timedelta(minutes=2), datetime.time(1, 0, 0), 1],
    ]
    assert read(workbook(rows)).X.tolist() == [[90_001, 90], [120, 3600]]
