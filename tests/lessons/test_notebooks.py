"""nbval compares the stored numbers. These tests do what it cannot."""

import base64
import io
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pytest
from PIL import Image

from helpers import figures, labs
from helpers.authoring.refresh import refresh
from helpers.bundled import lessons
from helpers.exercises.feedback import Feedback
from tests.exercises.catalogue import EXERCISES
from tests.labs.exercising import assert_nothing_clipped, move_every_control
from tests.labs.handling import shown, view
from tests.lessons.running import results

ROOT = Path(__file__).parents[2]
LESSONS, GERMAN = lessons("en"), lessons("de")
each_lesson = pytest.mark.parametrize(
    "path",
    LESSONS + [pytest.param(path, marks=pytest.mark.german) for path in GERMAN],
    ids=lambda path: path.stem,
)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@each_lesson
def test_every_control_of_every_lab_works_after_run_all(path):
    found, feedback = [], []
    with np.printoptions():
        for result in results(cell.source for cell in cells(path, "code")):
            if isinstance(result, labs.Lab):
                found.append((result, view(shown(result))))
            elif isinstance(result, Feedback):
                feedback.append(result.status)
            elif isinstance(result, figures.Picture):
                stored = base64.b64decode(re.search('base64,([^"]+)', result.html)[1])
                pixels = np.array(Image.open(io.BytesIO(stored)))
                assert_nothing_clipped(pixels, result.description)
    assert found
    assert len(feedback) >= 2 and set(feedback) == {"not tried"}
    for lab, as_made in found:
        assert view(shown(lab)) == as_made, "a later cell has changed this lab"
    for lab, _as_made in found[::-1]:  # lesson 18's later labs follow its earlier ones
        move_every_control(lab)


def test_every_lab_figure_and_exercise_is_in_a_lesson():
    code = "\n".join(cell.source for path in LESSONS for cell in cells(path, "code"))
    assert set(re.findall(r"\blabs\.([a-z]\w+)", code)) == set(labs.__all__) - {"Lab", "Project"}
    assert set(re.findall(r"\bfigures\.(\w+)", code)) == set(figures.__all__) - {"Picture"}
    assert sorted(re.findall(r"exercises\.check\((\w+)", code)) == sorted(EXERCISES)
    for name, exercise in EXERCISES.items():
        assert f"def {name}({', '.join(exercise.arguments(np.random.default_rng(0)))}):" in code


@each_lesson
def test_it_reads_well_without_a_kernel(path):
    assert path.stat().st_size < 500_000
    assert "vnd.jupyter.widget" not in path.read_text(encoding="utf-8")
    for cell in cells(path, "code"):
        assert cell.execution_count
        assert all(
            out.output_type != "error" and out.get("name") != "stderr" for out in cell.outputs
        )
        if re.match(r"(labs|figures)\.", cell.source):
            images = re.findall("<img [^>]*>", cell.outputs[0].data["text/html"])
            assert images and all(re.search('alt="[^"]{30,}"', image) for image in images)


@each_lesson
def test_links_lead_somewhere_and_every_lab_has_a_folded_answer(path):
    prose = "\n".join(cell.source for cell in cells(path, "markdown"))
    links = re.findall(r"\]\(([^)#]+)", prose)
    assert all((path.parent / link).is_file() for link in links)
    edition = LESSONS if path in LESSONS else GERMAN
    assert edition[(edition.index(path) + 1) % len(edition)].name in links
    assert prose.count("<details>") >= sum(
        c.source.startswith("labs.") for c in cells(path, "code")
    )


@pytest.mark.parametrize(("edition", "name"), [(LESSONS, "README.md"), (GERMAN, "README.de.md")])
def test_the_map_and_the_readme_give_each_lessons_own_minutes(edition, name):
    course_map = cells(edition[0], "markdown")[-1].source
    readme = (ROOT / name).read_text(encoding="utf-8")
    for path in edition[1:]:
        minutes = re.search(r"(?:About|Etwa) (\d+) [mM]inute", cells(path, "markdown")[0].source)[1]
        for table in (course_map, readme):
            assert re.search(rf"{path.name}\).*\| {minutes} \|", table)


def test_the_early_lessons_do_not_wait_for_pandas():
    code = [cell.source for cell in cells(LESSONS[3], "code")]
    script = "\n".join([*code, "import sys", "assert 'pandas' not in sys.modules"])
    subprocess.run([sys.executable, "-"], input=script.encode(), check=True)


def test_refresh_changes_only_what_has_changed(tmp_path):
    path = tmp_path / "lesson.ipynb"
    code = "from helpers import labs\nimport os\nprint(6 * 7, os.getpid(), 'ms')\nlabs.threshold()"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), path)
    assert refresh(path)
    stored = path.read_bytes(), path.stat().st_mtime_ns
    assert b"<img alt" in stored[0] and b"vnd.jupyter.widget" not in stored[0]
    assert not refresh(path)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == stored


def test_a_changed_number_fails_nbval_in_print_and_in_a_lab(tmp_path):
    source = LESSONS[0].read_text(encoding="utf-8")
    changed = source.replace("tooth = 2.6", "tooth = 2.7").replace("above 0.75", "above 0.85")
    (tmp_path / "changed.ipynb").write_text(changed, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-q", str(tmp_path)]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert "2 failed" in report.stdout
