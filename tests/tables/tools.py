"""Write small tables, and read them."""

import io
from pathlib import Path

import openpyxl
import pandas as pd

import helpers


def saved(content, name="t.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def read(content, label="y", **options):
    return helpers.read_table(saved(content), label, **options)


def table(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def column(cells, **options):
    """A data set whose only feature x has these cells."""
    labels = ["a", "b"] * len(cells)
    lines = [f"{cell}\t{label}\n" for cell, label in zip(cells, labels, strict=False)]
    return read("x\ty\n" + "".join(lines), **options)


def workbook(*sheets, change=None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        page = book.create_sheet(f"Blatt {number}") if number else book.active
        for row in rows:
            page.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def notes(data):
    return " ".join(data.notes)


def trained(content, label="y", **options):
    """An analysis of this table that has been saved and loaded again."""
    analysis = helpers.Analysis(helpers.Fisher()).fit(read(content, label, **options))
    return helpers.load_model(helpers.save_model(analysis, "model.json"))
