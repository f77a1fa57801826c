from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import helpers
from helpers.evaluation import comparison
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, finished, numbers, pictures, press, text
from tests.labs.own_data_tools import (
    awkward_table,
    choose,
    compared,
    four_labs,
    report,
    run_shown_code,
    unlocked,
    upload,
)

AUCS = "{}: # #"

steps = pytest.fixture(four_labs, name="steps")


def test_the_whole_way_with_awkward_names(steps):
    table, methods, cut, results = steps
    upload(table, awkward_table())
    assert all("Press Compare" in text(lab) for lab in steps[1:])
    compared(methods)
    for name in ("<b>$x_1$", "cost in $ or $$", "_kind"):
        assert_healthy(choose(table, "look at", name))
    unlocked(cut)
    for lab in steps:
        assert_healthy(lab)
        assert "<i>" not in lab.readout and "<b>$" not in lab.readout
    assert "<b>$x_1$" in text(table) and "=1+1" in text(results)
    for button in ("Model", "Model", "Report", "Scores as CSV", "Figures as PNG", "Figures as PDF"):
        press(results, button)
        assert ("Saving ..." in text(results)) == button.startswith("Figures")
        finished(results)
    assert len(list(Path("results").iterdir())) == 11 and Path("results/mine-model-2.json").exists()
    assert Path("results/mine-roc.pdf").read_bytes().startswith(b"%PDF")
    page = Path("results/mine-report.html").read_text(encoding="utf-8")
    assert "purity" in page and "&lt;b&gt;$x_1$" in page and "<i>" not in page
    assert np.array(Image.open("results/mine-correlations.png")).std() > 10
    exported = pd.read_csv("results/mine-scores.csv", sep=";", decimal=",")
    Path("mine.csv").write_text(awkward_table())
    assert (
        pytest.approx(exported.score.tolist(), abs=1e-14)
        == helpers.load_model("results/mine-model.json").scores("mine.csv").tolist()
    )


def test_the_lab_runs_compare_and_its_code_repeats_it(steps, monkeypatch):
    monkeypatch.setattr(comparison, "MAX_KERNEL_ROWS", 30)
    table, methods, cut, results = steps
    Path("mine.csv").write_text(awkward_table())
    choose(table, "or type a file's name", "mine.csv")
    finished(choose(methods, "normalise by rank", True))
    choose(cut, "wanted efficiency, in %", 70)
    project = table.project
    wanted = helpers.compare(project.data, rank_normalize=True)
    for method, trial in project.trials().items():
        choose(methods, "take", method)
        analysis, scored = run_shown_code(results)
        assert scored.equals(project.analysis().apply("mine.csv"))
        assert analysis.cut_ == project.analysis().cut_
        assert trial.row(())["auc"] == wanted.auc[method]


def test_a_bad_file_is_named_and_loses_nothing(steps):
    table, methods, _cut, results = steps
    before = text(methods)
    assert "Line 3 has 3 cells" in text(upload(table, "x,y\n1,a\n2,5,b\n3,a\n4,b\n"))
    assert "penguins.csv" in text(table) and text(methods) == before
    assert "'species' is missing" in text(upload(results, "x,y\n1,a\n"))
    upload(table, "x,y\n1.5,a\n2,b\n3,b\n")
    assert "needs 3 rows of each class" in text(compared(methods))


def test_a_mended_file_keeps_its_choices_and_the_share_follows_the_table(steps):
    table, methods, cut, _results = steps
    choose(choose(table, "label", "species"), "signal", "Chinstrap")
    upload(table, (helpers.DATA / "penguins.csv").read_text().replace("39.1", "39.2"))
    assert "label species: 68 rows of signal" in text(table)
    compared(methods)
    assert "If 20\u202f% are signal" in text(cut)
    assert "± 0.000" not in text(methods)


def test_a_saved_model_scores_another_file_and_no_other_stands_in_for_it(steps):
    results = steps[3]
    Path("a.csv").write_text(awkward_table())
    helpers.save_model(
        helpers.Analysis(helpers.Fisher()).fit(helpers.read_table("a.csv", "y")), "m.json"
    )
    upload(choose(results, "with a saved model", "m.json"), awkward_table(), "new.csv")
    assert "from m.json" in text(results) and control(results, "Report").disabled
    press(results, "Scores as CSV")
    press(choose(results, "with a saved model", "typo.json"), "Scores as CSV")
    assert "No model is loaded" in text(results)
    assert [path.name for path in Path("results").glob("*.*")] == ["new-scores.csv"]


def test_the_test_rows_stay_locked_until_the_choice_is_made(steps):
    table, methods, cut, results = steps
    test_auc = f"{table.project.chosen_trial().row(())['auc']:.3f}"
    assert "confidence interval" not in text(cut) + text(methods) + report(results)
    assert f"AUC: {test_auc}" in text(unlocked(cut))
    assert "confidence interval" in report(results) and "was changed" not in report(results)
    assert test_auc in text(choose(cut, "signal's share in real use, in %", 1))  # no choice
    assert "stay locked" in text(choose(cut, "wanted efficiency, in %", 70))
    assert "was changed after a test result" in report(results)
    assert "was changed after a test result" in text(unlocked(cut))
    choose(methods, "take", "MLP" if table.project.chosen() != "MLP" else "SVM")
    assert "stay locked" in text(cut)


def test_no_picture_shows_the_test_rows_while_they_are_locked(steps):
    table, methods, cut, _results = steps
    frame = pd.read_csv(helpers.DATA / "penguins.csv")

    def views():
        upload(table, frame.to_csv(index=False))
        compared(methods)
        return [picture.tobytes() for lab in (table, methods, cut) for picture in pictures(lab)]

    before = views()
    rows = [int(line) - 2 for line in table.project.chosen_trial().test.row_names]
    frame.loc[rows, ["body_mass_g", "bill_length_mm"]] *= 2
    assert views() == before


def test_the_answers_of_lesson_18(steps):
    table, methods, cut, results = steps
    names = "neuron", "Fisher", "SVM", "MLP", "RBF net", "estimated f/g"
    training, folds = np.transpose([numbers(methods, AUCS.format(name)) for name in names])
    behind, error = numbers(methods, "Fisher: # # # ± #")[2:]
    assert training.argmax() == folds.argmin() == 5 and behind < 2 * error

    efficiency, low, high = numbers(unlocked(cut), "efficiency: #\u202f% #\u202f% to #")
    assert efficiency != 90 and low < 90 < high
    purity = "purity: #\u202f% #\u202f% to #"
    _purity, low, high = numbers(choose(cut, "signal's share in real use, in %", 1), purity)
    assert high > 5 * low and "(1 of 56 rows)" in text(cut)
    assert "was changed" not in text(cut)
    picture = pictures(results)
    unlocked(choose(cut, "wanted efficiency, in %", 80))
    assert "(0 of 56 rows)" in text(cut) and "was changed" in text(cut)
    assert numbers(cut, purity)[:2] == pytest.approx([100, 10], abs=2)
    assert not np.array_equal(picture, pictures(results))

    first_rows = text(results).partition("Rows with gaps")[0].partition("line 2")[2]
    press(results, "Model")
    assert first_rows in text(choose(results, "with a saved model", "results/penguins-model.json"))
    press(choose(table, "look at", "body_mass_g"), "Use only this")
    assert numbers(compared(methods), AUCS.format("Fisher"))[1] == pytest.approx(0.74, abs=0.01)
