import csv
import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import helpers
from helpers.tables import limits
from helpers.tables.opening import read_sheet
from helpers.tables.reading import Choices, as_dataset
from tests.tables.tools import notes, read, table, workbook

NAMES = ["Größe", "Masse", "Farbe", "Gefahr"]
ROWS = [
    [1.5, 2.25, "grün", "ja"],
    [0.125, 1250.5, "rot", "nein"],
    [-3, None, "grün", "nein"],
    [2.375, 4, "weiß", "ja"],
    [7.5, 0.5, "rot", "nein"],
    [1e-5, 12, "grün", "nein"],
]
FEATURES = ["Größe", "Masse", "Farbe=grün", "Farbe=rot", "Farbe=weiß"]
X = np.array([[a, b, c == "grün", c == "rot", c == "weiß"] for a, b, c, _ in ROWS], dtype=float)
T = [1, -1, -1, 1, -1, -1]


def written(separator=",", decimal=".", gap="", header=True, quoting=csv.QUOTE_MINIMAL, pad=""):
    def cell(value):
        return pad + (gap if value is None else str(value).replace(".", decimal)) + pad

    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=quoting, lineterminator="\n")
    writer.writerows(map(cell, row) for row in [NAMES] * header + ROWS)
    return file.getvalue()


GERMAN = written(";", ",")
FORMS = {
    "clean": written(),
    "tabs": written("\t"),
    "tabs and decimal commas": written("\t", ","),
    "German": GERMAN,
    "quoted decimal commas": written(",", ","),
    "all quoted": written(quoting=csv.QUOTE_ALL),
    "spaces": written(" ", gap="NA"),
    "aligned": "\n".join(
        "".join(f"{c:>10}" for c in r.split()) for r in written(" ", ",", "?").split("\n")
    ),
    "padded": written(pad="  ", gap="n/a"),
    "cp1252": GERMAN.encode("cp1252"),
    "BOM": GERMAN.encode("utf-8-sig"),
    "UTF-16": written("\t").encode("utf-16"),
    "CRLF": GERMAN.replace("\n", "\r\n"),
    "CR": written().replace("\n", "\r"),
    "a title": "Meine Tiere, 2. Versuch\n\n" + written(),
    "a title from Excel": "Meine Tiere;;;\nDatum;12.03.2024;;\n;;;\n" + GERMAN,
    "empty rows": written().replace("\n", "\n\n,,,\n"),
    "a separator at each end": GERMAN.replace("\n", ";\n"),
    "letter case": written()
    .replace("Gefahr", " GEFAHR")
    .replace("nein", "Nein ", 1)
    .replace("grün", "Grün", 1),
    "thousands": GERMAN.replace("1250,5", "1.250,5").replace("-3", "−3"),
    "a remark below": written() + "Quelle: erfunden\n",
    "a total below": written() + "8.5,1269.25,Summe,\n",
    "xlsx": workbook([NAMES, *ROWS]),
    "xlsx with a title": workbook([], [["Tiere"], [], *([None, *row] for row in [NAMES, *ROWS])]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_data(form):
    data = read(FORMS[form], "Gefahr")
    in_the_lab = as_dataset(read_sheet("t.csv"), Choices("Gefahr"))  # it knows no name beforehand
    np.testing.assert_array_equal(in_the_lab.X, X)
    assert data.feature_names == FEATURES and data.t.tolist() == T
    np.testing.assert_array_equal(data.X, X)
    assert (data.signal, data.background) == ("ja", "nein")


@pytest.mark.parametrize("style", [(",", "."), (";", ","), (" ", ",", "NA")])
def test_with_no_header_the_columns_are_numbered(style):
    data = read(written(*style, header=False), "column 4")
    np.testing.assert_array_equal(data.X, X)
    assert data.feature_names[:2] == ["column 1", "column 2"] and "no header" in data.notes[0]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_short_files_keep_their_umlauts(encoding, rng):
    for name in ["Größe", "Länge µm", "°C", "É", "Höhe/m²", "Preis €", "ä"]:
        lines = "".join(
            f"{rng.uniform(0, 9):.2f};{k % 2}\n".replace(".", ",")
            for k in range(rng.integers(2, 9))
        )
        assert read(f"{name};Art\n{lines}".encode(encoding), "art").feature_names == [name]


def test_random_tables_come_back_to_the_last_digit(rng):
    frame = pd.DataFrame(rng.normal(size=(40, 5)) * 10.0 ** rng.integers(-8, 9, 5)).add_prefix("x")
    frame = frame.mask(rng.random(frame.shape) < 0.1)
    labelled = frame.assign(kind=np.arange(40) % 2)
    for style in ({}, {"sep": ";", "decimal": ","}, {"sep": "\t", "na_rep": "?"}):
        np.testing.assert_array_equal(read(labelled.to_csv(**style), "kind").X, frame)


def test_the_penguins_are_read_as_pandas_reads_them():
    path = helpers.DATA / "penguins.csv"
    data, frame = helpers.read_table(path, "sex"), pd.read_csv(path)
    wanted = pd.get_dummies(frame.dropna(subset="sex").drop(columns="sex"), prefix_sep="=")
    assert np.array_equal(data.X, wanted[data.feature_names].to_numpy(float))
    assert (data.signal, len(data.feature_names)) == ("female", 11)


@pytest.mark.parametrize(
    ("labels", "signal", "reason"),
    [
        (["0", "1.0", "1"], "1", "means yes"),
        (["FALSE", "TRUE", "TRUE"], "TRUE", "means yes"),
        (["-1", "+1", "+1"], "+1", "means yes"),
        (["a", "b", "b"], "a", "the rarer"),
        (["+", "-", "-"], "+", "the rarer"),
    ],
)
def test_the_signal_is_a_yes_or_the_rarer_class(labels, signal, reason):
    data = read(table(x=[0.5, 2, 1] * 2, y=labels * 2), "y")
    assert data.signal.startswith(signal) and reason in notes(data)
    assert (data.t > 0).tolist() == [label.startswith(signal) for label in labels * 2]


def test_one_class_against_the_rest_or_against_one_other():
    content = table(x=[0.5, 2, 1, 4], y=["a", "b", "c", None])
    assert read(content, "y", signal="A").t.tolist() == [1, -1, -1]
    data = read(content, "y", signal="c", background="a")
    assert data.t.tolist() == [-1, 1] and data.row_names == ["2", "4"]
    assert "no label: 1 (line 5)" in notes(data) and "another class: 1 (line 3)" in notes(data)


def test_a_typo_is_a_gap_and_is_named():
    data = read(table(x=[1.5, "2.o", 3, 4.5], y=[0, 1] * 2), "y")
    np.testing.assert_array_equal(data.X[:, 0], [1.5, np.nan, 3, 4.5])
    assert "'2.o' in line 3" in notes(data)


def test_a_shared_unit_is_left_off_but_another_is_not_guessed():
    data = read(table(m=["1.5 kg", "2kg", "300 g", "4 kg"], y=[0, 1] * 2), "y")
    np.testing.assert_array_equal(data.X[:, 0], [1.5, 2, np.nan, 4])
    assert "unit 'kg'" in notes(data) and "'300 g'" in notes(data)


def test_thousands_are_settled_by_other_cells_or_by_an_argument():
    assert read("m;l;y\n3.750;1,5;0\n980;2,5;1\n", "y").X[:, 0].tolist() == [3750, 980]
    for decimal, first in ((",", 3750), (".", 3.75)):
        assert read("m;y\n3.750;0\n980;1\n", "y", decimal=decimal).X[0, 0] == first
    assert read(workbook([["m", "l", "y"], [3.751, "1,5", 0], [2, "2,5", 1]]), "y").X[0, 0] == 3.751


def test_what_is_no_feature_is_left_out_and_a_giveaway_is_pointed_out(rng):
    y = np.arange(40) % 2
    content = table(
        n=rng.permutation(40) + 1,
        PatientID=rng.integers(1000, 9999, 40),
        name=[f"person {k}" for k in range(40)],
        site="A",
        width=rng.normal(size=40),
        dose=y + rng.uniform(0, 0.5, 40),
        ward=np.where(y, "3b", rng.choice(["east", "west"], 40)),
        follow_up=np.where(y, rng.normal(size=40), np.nan),
        y=y,
    )
    data = read(content, "y")
    assert list(data.encoding.columns) == ["width", "dose", "ward", "follow_up"]
    assert [n.split("'")[1] for n in data.notes if "not a feature" in n] == [
        "n",
        "PatientID",
        "name",
        "site",
    ]
    assert [n.split("'")[1] for n in data.notes if "away" in n] == ["dose", "ward", "follow_up"]
    assert read(content, "y", features=["N", "width"]).feature_names == ["n", "width"]


def test_numbers_as_categories_as_names_and_a_table_of_words():
    assert read("g,y\n1,a\n2,b\n3,a\n", "y", categories="g").feature_names == ["g=1", "g=2", "g=3"]
    assert read("400,410,y\n0.5,1,a\n2,3,b\n", "y").feature_names == ["400", "410"]
    words = "red,big,no\nblue,big,yes\nred,small,no\nblue,small,yes\n"
    assert len(read(words, "column 3").t) == len(read("colour,size,y\n" + words).t) == 4


def test_another_sheet_can_be_named():
    content = workbook([["x", "y"], [1.5, 0], [2, 1]], [NAMES, *ROWS])
    assert (
        "sheet=" in notes(read(content))
        and read(content, "Gefahr", sheet="blatt 1").t.tolist() == T
    )


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("", {}, "empty"),
        ("x,y\n1,a\n1,b\n", {"label": None}, "Give label=.*'y'"),
        ("x,y\n", {}, "no rows"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), {}, "format XLS"),
        (bytes(99), {}, "neither text nor"),
        (FORMS["xlsx"][:900], {}, "damaged"),
        (FORMS["xlsx"], {"sheet": "z"}, "no sheet 'z'"),
        ("m;y\n3.750;0\n980;1\n", {}, "'m', '3.750' in line 2.*decimal="),
        ("x,y\n1,a\n2,5,b\n3,a\n4,b\n", {}, "Line 3 has 3 cells"),
        ("x z y\n1 2 a\n3 b\n4 5 b\n6 7 a\n", {}, "Line 3 has 2 cells"),
        ('x,y\n1,a\n2,"b\n3,a\n4,b\n', {}, "Line 3 has a quotation mark"),
        ("x,x,y\n1,2,a\n3,4,b\n", {}, "Two columns are named"),
        ("x,y\n1,a\n2,b\n3,a\n4,bb\n5,b\n", {"label": "y"}, "3 classes.*signal=.*line 5"),
        ("x,y\n1,a\n2,a\n", {"label": "y"}, "holds 1"),
        ("x,y\n1,a\n2,b\n", {"label": "z"}, "'z' is missing.*'x', 'y'"),
        ("x,y\n1,a\n2,b\n", {"signal": "c"}, "no class 'c'"),
        ("x,y\n1,a\n2,b\n", {"features": ["y"]}, "is the label"),
        (
            "x,y\n1,a\n2,b\n3,a\n4,b\nlow,a\nlow,b\nlow,a\n",
            {},
            "mixes numbers.*line 6.*categories=",
        ),
        (",".join(f"c{k}" for k in range(2100)) + "\n", {}, "over 2,000 columns"),
        (
            table(a=[f"n{k}" for k in range(2100)], y=[0, 1] * 1050),
            {"features": "a"},
            "2,100 features",
        ),
        ("1,0\n" * 2_100_000, {}, "over 1,000,000 rows"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_cannot_be_read_is_named(content, options, words):
    with pytest.raises(ValueError, match=words):
        read(content, **options)


def test_a_missing_or_huge_file_is_refused_before_it_is_read():
    with pytest.raises(FileNotFoundError, match="no file 'gone.csv'"):
        helpers.read_table("gone.csv")
    with Path("huge.csv").open("wb") as file:
        file.truncate(int(limits.MAX_BYTES) + 10**6)
    with pytest.raises(ValueError, match="201 MB. The limit is 200 MB"):
        helpers.read_table("huge.csv")


@pytest.mark.parametrize(
    "content",
    [
        ",x,y\n17,1.5,a\n3,2.5,b\n42,3.5,a\n",
        '"x" "y"\n"1" 1.5 "a"\n"2" 2.5 "b"\n"3" 3.5 "a"\n',
        "# x y\n1.5 1\n2.5 0\n3.5 1\n",
        "Y\nx,y\n1.5,a\n2.5,b\n3.5,a\n",
        "x,y\n1.5,1\n2.5,0\n9,-\n3.5,1\n",
        "PatientNumber,x,y\n17,1.5,a\n3,2.5,b\n42,3.5,a\n",
        workbook(
            [["Read me"], ["These rows are invented."]], [["x", "y"], [1.5, 1], [2.5, 0], [3.5, 1]]
        ),
    ],
    ids=["pandas", "R", "numpy", "title", "dash", "counter", "remarks"],
)
def test_other_programs_habits(content):
    data = read(content)
    assert data.feature_names == ["x"] and data.X[:, 0].tolist() == [1.5, 2.5, 3.5]


def test_measurements_that_resemble_something_else_are_kept():
    columns = {
        "age": [21, 23, 22, 25, 24],
        "UV index": [1, 5, 3, 3, 8],
        "x2": [1.5, 2, 3, 4, 5],
        "x²": [9.5, 8, 7, 6, 5],
    }
    data = read(
        table(
            **columns,
            form=["5a", "5a", "6a", "6a", "5a"],
            treated=["x", "", "x", "", ""],
            y=list("ababa"),
        )
    )
    assert data.feature_names == [*columns, "form=6a", "treated=x"]
    assert data.X.T.tolist() == [*columns.values(), [0, 0, 1, 1, 0], [1, 0, 1, 0, 0]]
    assert len(read("1.5,,,a\n2.5,1,2,b\n3.5,3,4,a\n", "column 4").t) == 3


def test_wild_values_and_stray_quotes_are_pointed_out(rng):
    heights = np.append(rng.normal(30, 3, 19).round(1), 3100)
    assert "3100 in line 21 lies very far" in notes(read(table(h=heights, y=[0, 1] * 10)))
    ditto = 'x,place,y\n1.5,Bonn,a\n2.5,",b\n3.5,",a\n4.5,Ulm,b\n'
    assert "several lines from line 3" in notes(read(ditto))
