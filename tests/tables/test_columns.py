"""Which row is the header, which columns are features, and which class is the signal."""

import numpy as np
import pandas as pd
import pytest

from tests.tables.tools import notes, read, table

BODY = "1;4,5;20;ja\n2;5,5;31;nein\n3;6,5;28;nein\n4;3,5;25;ja\n5;7,5;22;nein\n"


@pytest.mark.parametrize(
    "top",
    [
        "Versuch 3;Gruppe B;12.03.2026;Raum 4\nNr;Länge;Masse;krank\n",
        "Versuch 3;Gruppe B;12.03.2026\nNr;Länge;Masse;krank\n",
        "Versuch;3;2026;B\nNr;Länge;Masse;krank\n",
        "Nr;Länge;Masse;krank\n;cm;kg;-\n",
        "Titel;;;\nNr;Länge;Masse;krank\n[1];[cm];[kg];ja/nein\n",
        "sep=;\nNr;Länge;Masse;krank\n",
    ],
)
def test_the_header_is_found(top):
    data = read(top + BODY, "krank")
    assert data.feature_names == ["Länge", "Masse"]
    assert data.X[:, 0].tolist() == [4.5, 5.5, 6.5, 3.5, 7.5]
    with pytest.raises(ValueError, match="Give label=.*: 'krank'"):  # with no name to go by
        read(top + BODY, None)


def test_names_may_differ_only_in_case():
    data = read("t,T,y\n0.5,20.5,a\n1.5,21.5,b\n", features=["T", "t"])
    assert data.X.tolist() == [[20.5, 0.5], [21.5, 1.5]]


def test_first_rows_with_only_gaps_or_words_are_data():
    data = read("a,b,y\nNA,NA,no\nlost,,yes\n1.5,2,no\n2.5,3,yes\n3.5,7,no\n")
    assert data.row_names == ["2", "3", "4", "5", "6"]


@pytest.mark.parametrize("shuffled", [False, True])
@pytest.mark.parametrize("name", ["", "Unnamed: 0", "k"])
def test_row_numbers_of_joined_tables_are_no_feature(name, shuffled, rng):
    parts = [pd.DataFrame({"x": rng.normal(size=n), "y": y}) for n, y in ((40, "yes"), (160, "no"))]
    frame = pd.concat(parts).rename_axis(name)
    frame = frame.sample(frac=1, random_state=rng) if shuffled else frame
    assert read(frame.to_csv()).feature_names == ["x"]


@pytest.mark.parametrize("name", ["Probennr.", "Probe", "lfd. Nr"])
def test_rising_sample_numbers_are_no_feature(name, rng):
    numbers = 310_000 + rng.integers(1, 900, 60).cumsum()
    content = table(x=rng.normal(size=60), **{name: numbers}, y=[0] * 30 + [1] * 30)
    assert read(content).feature_names == ["x"]


def test_whole_measurements_are_kept_even_if_the_table_is_sorted_by_them(rng):
    columns = {
        "mass": np.sort(rng.choice(np.arange(2500, 6000), 60, replace=False)),
        "age": rng.integers(18, 80, 60),
        "number of legs": rng.choice([2, 4, 6], 60),
        "hour": np.arange(60) % 6,
        "income": rng.integers(100_000, 900_000, 60),
    }
    assert read(table(**columns, y=[0, 1] * 30)).feature_names == list(columns)


def test_a_passenger_list_is_read_and_its_give_away_is_pointed_out(rng):
    """Invented, with the columns and the counts of the Titanic's."""
    survived = np.repeat([1, 0], [500, 809])
    in_a_boat = np.concatenate([np.arange(500) < 477, np.arange(809) < 9])
    boats = [*map(str, range(1, 17)), "A", "B", "C", "D", "13 15", "5 7"]
    tickets = [
        f"{rng.choice(['', '', '', 'XY ', 'A/5 '])}{n}" for n in rng.integers(1e4, 4e5, 1309)
    ]
    content = table(
        pclass=rng.choice(["1st", "2nd", "3rd", "3rd"], 1309),
        name=[f"Doe, Mr. No {k}" for k in range(1309)],
        age=np.where(rng.random(1309) < 0.2, np.nan, rng.integers(1, 70, 1309)),
        ticket=tickets,
        boat=np.where(in_a_boat, rng.choice(boats, 1309), ""),
        survived=survived,
    )
    data = read(content, "survived")
    assert list(data.encoding.columns) == ["pclass", "age", "boat"]
    assert "'ticket' is not a feature" in notes(data)
    assert [note.split("'")[1] for note in data.notes if "away" in note] == ["boat"]


@pytest.mark.parametrize(
    ("common", "rare", "signal"),
    [
        ("signal", "background", "signal"),
        ("Higgs", "Untergrund", "Higgs"),
        ("s", "b", "s"),
        ("positive", "negative", "positive"),
        ("Y", "N", "Y"),
        ("1", "2", "2"),
        ("2", "1", "1"),
        ("m", "f", "f"),
    ],
)
def test_the_signal_is_what_its_name_says_or_else_the_rarer(common, rare, signal):
    assert read(table(x=[0.5, 1, 2, 4], y=[common] * 3 + [rare])).signal == signal


@pytest.mark.parametrize("options", [{}, {"signal": "gesund"}, {"signal": "krank"}])
def test_a_mistyped_label_is_named(options):
    content = table(x=np.arange(13) / 2, y=["gesund", "krank"] * 6 + ["gesnud"])
    with pytest.raises(ValueError, match="'gesnud' in line 14 looks like a mistyped 'gesund'"):
        read(content, **options)
    assert len(read(content, signal="krank", background="gesund").t) == 12


def test_a_rare_class_with_a_similar_name_is_no_typo():
    content = table(x=np.arange(13) / 2, y=["type A", "type B"] * 6 + ["type C"])
    assert read(content, signal="type A").t.sum() == -1


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("% a comment\n@RELATION iris\n@DATA\n1,2,a\n", "ARFF"),
        ('[{"x": 1, "y": "a"}]', "JSON"),
        ("<!DOCTYPE html><table>", "HTML"),
        (b"%PDF-1.7", "PDF"),
    ],
)
def test_another_format_is_named(content, kind):
    with pytest.raises(ValueError, match=f"has the format {kind}"):
        read(content)


def test_one_row_too_many_is_refused_before_any_is_parsed(monkeypatch):
    monkeypatch.delattr(pd, "read_csv")
    with pytest.raises(ValueError, match="over 1,000,000 rows"):
        read("x,y\n" + "1.5,a\n" * 1_000_001)
