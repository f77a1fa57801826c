"""The command `neuron-teacher site`."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from helpers.bundled import lessons
from helpers.teacher.command import main
from tests.site.hosting import hosting


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        str(path.relative_to(folder)): hashlib.md5(path.read_bytes()).digest() for path in files
    }


def failure(*words):
    with pytest.raises(SystemExit) as stop:
        main(["site", *map(str, words)])
    return str(stop.value)


@pytest.fixture
def one_lesson(tmp_path):
    (tmp_path / "mine").mkdir()
    shutil.copy(lessons("de")[1], tmp_path / "mine")
    return tmp_path / "mine"


@pytest.fixture
def empty_cache(pyodide, tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(
        "helpers.teacher.site.distribution.cache_folder", lambda: tmp_path / "cache"
    )


def test_an_installed_copy_builds_a_site_that_names_no_local_path(pyodide, one_lesson, tmp_path):
    root = Path(__file__).parents[2]
    (wheel,) = WheelBuilder(str(root)).build(directory=str(tmp_path))
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    script = "import helpers.teacher.command as c; assert 'installed' in c.__file__; c.main()"
    words = ["site", "Übung 1", "--lessons", one_lesson, "--pyodide", pyodide]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", script, *words], env=environment, check=True)
    site = tmp_path / "Übung 1"
    assert [path.name for path in (site / "run").glob("*/*")] == ["01"]
    assert 'lang="de"' in (site / "index.html").read_text(encoding="utf-8")
    licences = (site / "licences.html").read_text(encoding="utf-8")
    for part in ("Pyodide", "numpy", "ipywidgets", "@lumino/widgets", "DejaVu", "CC BY 4.0"):
        assert part in licences
    assert str(tmp_path) not in licences + (site / "run/de/01/index.html").read_text("utf-8")


def test_only_its_own_files_are_replaced_and_only_by_a_whole_site(pyodide, one_lesson, tmp_path):
    site = tmp_path / "site"
    words = [site, "--lessons", one_lesson, "--pyodide", pyodide]
    site.mkdir()
    (site / "index.html").write_text("The school's own page")
    assert "holds other files" in failure(*words) and len(contents(site)) == 1

    (site / "index.html").unlink()
    main(["site", *map(str, words)])
    (site / "run/notes.txt").write_text("mine")
    before = contents(site)
    (one_lesson / "02_broken.ipynb").write_text('{"cells": [')
    assert "02_broken.ipynb is damaged" in failure(*words) and contents(site) == before

    shutil.move(next(one_lesson.glob("01_*")), one_lesson / "02_broken.ipynb")
    (site / "run/de/02").mkdir()
    (site / "run/de/02/index.html").write_text("mine")
    assert "not a part of the earlier site" in failure(*words)
    shutil.rmtree(site / "run/de/02")
    assert contents(site) == before

    main(["site", *map(str, words)])
    assert sorted(path.name for path in site.glob("run/**/*")) == [
        "02",
        "de",
        "index.html",
        "notes.txt",
    ]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine", "site"]


def test_a_download_is_checked_and_kept(pyodide, empty_cache, tmp_path):
    from helpers.teacher.site.distribution import Distribution

    with hosting(pyodide) as host:
        for _build in range(2):
            wheels = Distribution(host.url).wheels(["pandas"])
        assert {"pandas", "numpy"} <= wheels.keys()
        assert sum(path.endswith(".whl") for path, *_rest in host.requests) == len(wheels)

        wheels["numpy"].write_bytes(b"cut short")
        assert zipfile.is_zipfile(Distribution(host.url).wheels(["numpy"])["numpy"])
        assert "cannot be read" in failure("site", "--pyodide", f"{host.url}elsewhere")


def test_a_damaged_distribution_is_named(pyodide, empty_cache, tmp_path):
    damaged = shutil.copytree(pyodide, tmp_path / "damaged")
    lock = json.loads((damaged / "pyodide-lock.json").read_text())
    wheel = damaged / lock["packages"]["numpy"]["file_name"]
    wheel.write_bytes(wheel.read_bytes() + b"!")
    assert f"{wheel.name} has the wrong hash" in failure("site", "--pyodide", damaged)
    assert not (tmp_path / "site").exists()


def test_bad_lessons_are_named(pyodide, one_lesson):
    assert "holds no notebook" in failure("site", "--lessons", "nowhere", "--pyodide", pyodide)
    shutil.copy(lessons("de")[1], one_lesson / "01_again.ipynb")
    assert "same number" in failure("site", "--lessons", one_lesson, "--pyodide", pyodide)
