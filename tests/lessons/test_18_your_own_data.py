from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import helpers
from tests.labs.exercising import assert_healthy
from tests.labs.handling import control, finished, numbers, pictures, press, text
from tests.lessons.own_data_tools import (
    awkward_table,
    choose,
    compared,
    open_four_labs,
    report,
    run_shown_code,
    unlocked,
    upload,
)


@pytest.fixture
def four_labs():
    return open_four_labs()


def aucs(methods, name):
    """Return a method's AUC on the training rows, and out of fold."""
    return numbers(methods, f"{name}: # #")


def test_the_whole_way_with_awkward_names(four_labs):
    table, methods, cut, results = four_labs
    upload(table, awkward_table())
    assert all("Press Compare" in text(lab) for lab in (methods, cut, results))
    compared(methods)
    for name in ("<b>$x_1$", "cost in $ or $$", "_kind"):
        assert_healthy(choose(table, "look at", name))
    unlocked(cut)
    for lab in four_labs:
        assert_healthy(lab)
        assert "<i>" not in lab.readout and "<b>$" not in lab.readout
    assert "<b>$x_1$" in text(table) and "=1+1" in text(results)
    for button in ("Model", "Model", "Report", "Scores as CSV", "Figures as PNG", "Figures as PDF"):
        press(results, button)
        assert ("Saving ..." in text(results)) == button.startswith("Figures")
        finished(results)
    assert len(list(Path("results").iterdir())) == 11
    assert Path("results/mine-model-2.json").exists()
    assert Path("results/mine-roc.pdf").read_bytes().startswith(b"%PDF")
    page = Path("results/mine-report.html").read_text(encoding="utf-8")
    assert "purity" in page and "&lt;b&gt;$x_1$" in page and "<i>" not in page
    assert np.array(Image.open("results/mine-correlations.png")).std() > 10
    exported = pd.read_csv("results/mine-scores.csv", sep=";", decimal=",")
    Path("mine.csv").write_text(awkward_table())
    scores = helpers.load_model("results/mine-model.json").scores("mine.csv")
    assert scores.tolist() == pytest.approx(exported.score.tolist(), abs=1e-14)


def test_the_lab_runs_compare_and_its_code_repeats_it(four_labs, monkeypatch):
    monkeypatch.setattr("helpers.evaluation.trial.MAX_KERNEL_ROWS", 30)
    table, methods, cut, results = four_labs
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
        assert trial.row(alphas=())["auc"] == wanted.auc[method]


def test_a_bad_file_is_named_and_loses_nothing(four_labs):
    table, methods, _cut, results = four_labs
    before = text(methods)
    assert "Line 3 has 3 cells" in text(upload(table, "x,y\n1,a\n2,5,b\n3,a\n4,b\n"))
    assert "penguins.csv" in text(table) and text(methods) == before
    assert "'species' is missing" in text(upload(results, "x,y\n1,a\n"))
    upload(table, "x,y\n1.5,a\n2,b\n3,b\n")
    assert "needs 3 rows of each class" in text(compared(methods))


def test_a_mended_file_keeps_its_choices_and_the_share_follows_the_table(four_labs):
    table, methods, cut, _results = four_labs
    choose(table, "label", "species")
    choose(table, "signal", "Chinstrap")
    upload(table, (helpers.DATA / "penguins.csv").read_text().replace("39.1", "39.2"))
    assert "label species: 68 rows of signal" in text(table)
    compared(methods)
    assert "If 20\u202f% are signal" in text(cut)
    assert "± 0.000" not in text(methods)


def test_a_saved_model_scores_another_file_and_no_other_stands_in_for_it(four_labs):
    results = four_labs.results
    Path("a.csv").write_text(awkward_table())
    analysis = helpers.Analysis(helpers.Fisher()).fit(helpers.read_table("a.csv", "y"))
    helpers.save_model(analysis, "m.json")
    choose(results, "with a saved model", "m.json")
    upload(results, awkward_table(), "new.csv")
    assert "from m.json" in text(results) and control(results, "Report").disabled
    press(results, "Scores as CSV")
    choose(results, "with a saved model", "typo.json")
    press(results, "Scores as CSV")
    assert "No model is loaded" in text(results)
    assert [path.name for path in Path("results").glob("*.*")] == ["new-scores.csv"]


def test_the_test_rows_stay_locked_until_the_choice_is_made(four_labs):
    table, methods, cut, results = four_labs
    row = table.project.chosen_trial().row(alphas=())
    test_auc = f"{row['auc']:.3f}"
    assert "confidence interval" not in text(cut) + text(methods) + report(results)
    assert f"AUC: {test_auc}" in text(unlocked(cut))
    assert "confidence interval" in report(results) and "was changed" not in report(results)
    assert test_auc in text(choose(cut, "signal's share in real use, in %", 1))  # it stays unlocked
    assert "stay locked" in text(choose(cut, "wanted efficiency, in %", 70))
    assert "was changed after a test result" in report(results)
    assert "was changed after a test result" in text(unlocked(cut))
    choose(methods, "take", "MLP" if table.project.chosen_method() != "MLP" else "SVM")
    assert "stay locked" in text(cut)


def test_no_picture_shows_the_test_rows_while_they_are_locked(four_labs):
    table, methods, cut, _results = four_labs
    frame = pd.read_csv(helpers.DATA / "penguins.csv")

    def views():
        upload(table, frame.to_csv(index=False))
        compared(methods)
        return [picture.tobytes() for lab in (table, methods, cut) for picture in pictures(lab)]

    before = views()
    first_line = 2  # below the header
    rows = [int(line) - first_line for line in table.project.chosen_trial().test.row_names]
    frame.loc[rows, ["body_mass_g", "bill_length_mm"]] *= 2
    assert views() == before


def test_the_answers_in_the_lesson(four_labs):
    table, methods, cut, results = four_labs
    names = ["neuron", "Fisher", "SVM", "MLP", "RBF net", "estimated f/g"]
    training, out_of_fold = np.transpose([aucs(methods, name) for name in names])
    assert names[training.argmax()] == "estimated f/g"
    assert names[out_of_fold.argmin()] == "estimated f/g"
    _training, _out_of_fold, behind, error = numbers(methods, "Fisher: # # # ± #")
    assert behind < 2 * error

    efficiency, low, high = numbers(unlocked(cut), "efficiency: #\u202f% #\u202f% to #")
    assert efficiency != 90 and low < 90 < high
    purity_pattern = "purity: #\u202f% #\u202f% to #"
    choose(cut, "signal's share in real use, in %", 1)
    _purity, low, high = numbers(cut, purity_pattern)
    assert high > 5 * low and "(1 of 56 rows)" in text(cut)
    assert "was changed" not in text(cut)
    picture = pictures(results)
    unlocked(choose(cut, "wanted efficiency, in %", 80))
    assert "(0 of 56 rows)" in text(cut) and "was changed" in text(cut)
    purity, low, _high = numbers(cut, purity_pattern)
    assert [purity, low] == pytest.approx([100, 10], abs=2)
    assert not np.array_equal(picture, pictures(results))

    before_the_notes, _gaps, _rest = text(results).partition("Rows with gaps")
    _summary, _line, first_rows = before_the_notes.partition("line 2")
    press(results, "Model")
    assert first_rows in text(choose(results, "with a saved model", "results/penguins-model.json"))
    choose(table, "look at", "body_mass_g")
    press(table, "Use only this")
    _training, fisher_auc = aucs(compared(methods), "Fisher")
    assert fisher_auc == pytest.approx(0.74, abs=0.01)
