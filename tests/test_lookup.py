import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import helpers
from helpers import figures, labs


def run(script, folder=None):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_a_new_lab_is_one_new_file(tmp_path):
    package = shutil.copytree(Path(helpers.__file__).parent, tmp_path / "helpers")
    (package / "lessons/l11_fisher/novelty.py").write_text("def novelty():\n    return 6 * 7\n")
    script = "from helpers import labs; print(labs.novelty(), 'novelty' in dir(labs))"
    assert run(script, tmp_path) == "42 True\n"


def test_a_name_loads_only_its_own_lesson():
    script = """
import sys
from helpers import exercises, figures, labs
labs.pruning, figures.three_fits, exercises.hint("best_epoch")
print(*{name.split(".")[2] for name in sys.modules if name.startswith("helpers.lessons.l")})
"""
    assert run(script) == "l09_overfitting\n"


@pytest.mark.parametrize("package", [labs, figures])
def test_no_two_lessons_share_a_name(package):
    assert len(set(dir(package))) == len(dir(package))


@pytest.mark.parametrize("name", ["prunning", "Pruning", "exercises", "*", "__wrapped__"])
def test_other_names_are_no_labs(name):
    assert not hasattr(labs, name)
