"""A random table, saved in any ordinary form, reads back equal or gets a message."""

import csv
import io

import numpy as np

from helpers.tables import text_files
from tests.tables.tools import read, workbook

WORDS = ["grün", "rot, hell", "weiß", 'ein "Ei"', "São Paulo", "a;b"]


def random_column(rows, rng):
    """Its values, and how many digits follow the decimal mark."""
    kind = rng.integers(4)
    if kind == 0:
        words = rng.choice(WORDS, 3, replace=False).tolist()
        return [*words, *words, *rng.choice(words, rows - 6).tolist()], None
    digits = int(rng.choice([0, 1, 2, 3, 3, 6, 17]))
    scale = 10.0 ** rng.integers(1 if digits < 2 else 0, 5)
    values = scale * (rng.lognormal(size=rows) if kind == 1 else rng.normal(size=rows))
    values = [float(f"{value:.{digits}f}") for value in values]
    if kind == 3:
        values[rng.integers(rows)] = None
    return values, digits


def written(value, digits, mark, is_grouped, gap):
    if value is None:
        return gap
    if digits is None:
        return value
    text = f"{value:{',' if is_grouped else ''}.{digits}f}"
    return text.translate(str.maketrans(".,", ",.")) if mark == "," else text


def random_file(names, columns, rng):
    rows = list(zip(*(values for values, _digits in columns), strict=True))
    fits_a_workbook = all(digits != 17 for _values, digits in columns)  # it keeps 15
    if fits_a_workbook and rng.random() < 0.15:
        return workbook([*[["Titel"]] * rng.integers(2), names, *rows]), "."
    separator = rng.choice([",", ";", "\t", "|", " "])
    mark = rng.choice([".", ","], p={",": [0.9, 0.1], ";": [0.2, 0.8]}.get(separator))
    gap = rng.choice(["NA", "?"] if separator == " " else ["", "NA", "n/a", "-"])
    is_grouped = rng.random() < 0.3
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=str(separator),
        quoting=csv.QUOTE_ALL if rng.random() < 0.2 else csv.QUOTE_MINIMAL,
        lineterminator=str(rng.choice(["\n", "\r\n", "\r", "\n\n"])),
    )
    writer.writerows([["Titel"]] * rng.integers(2))
    writer.writerow(names)
    for row in rows:
        pairs = zip(row, columns, strict=True)
        writer.writerow(written(cell, digits, mark, is_grouped, gap) for cell, (_, digits) in pairs)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"])), mark


def random_case(rng):
    rows = int(rng.choice([6, 30, 250]))
    columns = [random_column(rows, rng) for _column in range(rng.integers(1, 5))]
    names = [f"Größe {letter}" for letter in "abcd"[: len(columns)]]
    labels = ["ja", "nein"] * (rows // 2)
    content, mark = random_file([*names, "y"], [*columns, (labels, None)], rng)
    blocks = []
    for values, digits in columns:
        if digits is None:
            categories = sorted(set(values), key=str.casefold)
            blocks += [[value == category for value in values] for category in categories]
        else:
            blocks.append(values)
    return content, str(mark), names, np.array(blocks, dtype=float).T


def is_undecidable(data):
    """Every number has three digits after the mark, so the file could be read in either way."""
    return any("If that is wrong, give decimal=" in note for note in data.notes)


def test_a_random_table_reads_back_equal_or_gets_a_message(rng):
    asked = 0
    for _table in range(60):
        content, mark, names, X = random_case(rng)
        options = {"features": names, "missing": "NA"}
        try:
            data = read(content, **options)
            needs_the_mark = is_undecidable(data) and not np.array_equal(data.X, X, equal_nan=True)
        except ValueError as error:
            assert "decimal=" in str(error), content[:300]
            needs_the_mark = True
        if needs_the_mark:
            asked += 1
            data = read(content, decimal=mark, **options)
        np.testing.assert_array_equal(data.X, X, err_msg=str(content[:300]))
    assert asked < 10


def test_pandas_and_the_row_by_row_reader_agree(rng, monkeypatch):
    cases = [random_case(rng) for _table in range(20)]
    quick = [read(content, decimal=mark) for content, mark, _names, _X in cases]
    monkeypatch.setattr(text_files, "parse_regular", lambda *_arguments: None)
    for (content, mark, _names, _X), data in zip(cases, quick, strict=True):
        slow = read(content, decimal=mark)
        np.testing.assert_array_equal(slow.X, data.X)
        assert (slow.encoding, slow.row_names) == (data.encoding, data.row_names)
