"""From an upload to the exported scores, in real JupyterLab."""

import io
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

import helpers
from helpers.language import _


def upload(lab, name, content):
    lab.centre()
    with lab.page.expect_file_chooser() as chooser:
        lab.root.locator(".widget-upload").first.click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def test_the_whole_way(run_cells, server):
    steps = ("table", "methods", "cut", "results")
    notebook = run_cells("p = labs.Project()", *(f"labs.own_{step}(p)" for step in steps))
    table, methods, cut, results = map(notebook.lab, range(4))
    X, t = helpers.distribution("equal").draw(90)
    frame = pd.DataFrame({"Größe": X[:, 0], "<b>Masse": X[:, 1], "Art": ["Bär", "Reh"] * 45})
    content = frame.to_csv(sep=";", decimal=",", index=False).encode("cp1252")
    upload(table, "tiere.csv", content + (b" " * 100_000 + b"\n") * 110)  # past Jupyter's 10 MB
    expect(table.readout).to_contain_text("Features: Größe, <b>Masse.")
    table.root.locator(".widget-dropdown", has_text="signal").locator("select").select_option(
        label="Bär"
    )
    expect(table.readout).to_contain_text("'Bär' is the signal")
    methods.centre()
    expect(methods.readout).to_contain_text("Press Compare")
    methods.button("Compare").click()
    expect(methods.readout).to_contain_text("estimated f/g:")
    cut.centre()
    expect(cut.readout).to_contain_text("The test rows stay locked")
    cut.button("Unlock the test rows").click()
    expect(cut.readout).to_contain_text("of 15 rows")
    upload(results, "neu.csv", "<b>masse,größe\n2.5,0\n-2.5,0\n".encode())
    expect(results.readout).to_contain_text("neu.csv: 1 of 2 rows get the verdict Bär")
    results.button("Scores as CSV").click()
    expect(results.readout).to_contain_text("Saved results/neu-scores.csv")
    assert pd.read_csv(server.folder / "results/neu-scores.csv").verdict.tolist() == [
        "Bär",
        "Reh",
    ]


def workbook():
    """Invented animals of three kinds, behind a cover sheet."""
    X, _t = helpers.distribution("equal").draw(120)
    frame = pd.DataFrame({"Größe": X[:, 0], "Masse": X[:, 1], "Art": ["Bär", "Reh", "Luchs"] * 40})
    frame.loc[frame.Art == "Bär", "Masse"] += 3
    file = io.BytesIO()
    with pd.ExcelWriter(file) as book:
        pd.DataFrame({"Erfundene Tiere": ["Gruppe B"]}).to_excel(book, sheet_name="Titel")
        frame.to_excel(book, sheet_name="Daten", index=False)
    return file.getvalue()


def menu(lab, label):
    lab.centre()
    return lab.root.get_by_label(label, exact=True)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_workbook_with_a_cover_sheet_and_three_classes(run_cells, language):
    helpers.set_language(language)
    start = f"import helpers; helpers.set_language({language!r}); p = labs.Project()"
    steps = (f"labs.own_{step}(p)" for step in ("table", "methods", "cut", "results"))
    notebook = run_cells(start, *steps, "")
    table, methods, cut, results = map(notebook.lab, range(4))
    upload(table, "tiere.xlsx", workbook())
    expect(table.readout).to_contain_text("'Bär', 'Luchs', 'Reh'")
    menu(table, _("signal")).select_option(label="Bär")
    expect(table.readout).to_contain_text("Größe, Masse.")

    methods.centre()
    methods.button(_("Compare")).click()
    expect(methods.readout).to_contain_text(_("estimated f/g") + ":")
    cut.centre()
    cut.button(_("Unlock the test rows")).click()
    expect(cut.readout).to_contain_text("AUC:")
    shown_auc = re.search(r"AUC:\s*(\S+)", cut.readout.inner_text())[1]
    results.centre()
    expect(results.readout).to_contain_text("sheet='Daten'")
    notebook.write_cell(6, results.readout.locator("pre").inner_text())
    notebook.run_cell(6)
    printed = notebook.page.locator(".jp-RenderedText").last.inner_text()
    assert f"{float(printed):.3f}" == shown_auc

    menu(table, _("background")).select_option(label="Reh")
    for lab in (methods, cut, results):
        lab.centre()
        expect(lab.readout).to_have_text(
            _("There are no results for this table yet. Press Compare.")
        )
