"""Turn sources into bytecode. This file runs inside Pyodide, while the site is built."""

import importlib
import io
import os
import py_compile
import site
import sys
import tarfile
from pathlib import Path

SITE_PACKAGES = Path(site.getsitepackages()[0])
FONT_LIST_FOLDER = "matplotlib-config"  # as in static/python.js
STANDARD_FOLDER = "standard-library"  # as in python_archives.py
EARLY_MODULES = "early-modules.txt"  # likewise
# What every start imports. The file EARLY_MODULES adds the course's own imports.
FIRST_IMPORTS = """
    pyodide_kernel ipykernel piplite.piplite numpy.random matplotlib_inline.backend_inline gzip
    """
# Each lesson needs few of these, and their bytecode would double their size.
SELDOM_NEEDED = ("helpers/lessons/", "helpers/tables/", "helpers/storage/", "helpers/evaluation/")
# No learner asks these for help, so they lose their docstrings.
UNDOCUMENTED = {STANDARD_FOLDER, "PIL", "micropip", "packaging", "pygments", "pyparsing", "tqdm"}


def main(kind: str, sources: str, result: str) -> None:
    """Compile the files of one tar archive into another.

    Parameters
    ----------
    kind : "libraries" or "course"
        The course keeps its sources, since lessons show them. The libraries gain matplotlib's
        list of fonts, and a list of the modules that a start needs.
    sources, result : str
        The paths of the two archives.
    """
    with tarfile.open(sources) as archive:
        archive.extractall(SITE_PACKAGES, filter="fully_trusted")
    for source in list(SITE_PACKAGES.rglob("*.py")):
        if not source.relative_to(SITE_PACKAGES).as_posix().startswith(SELDOM_NEEDED):
            _compile(source, keeps_source=kind == "course")
    if kind == "libraries":
        recorder = _ImportRecorder()
        sys.meta_path.insert(0, recorder)
        _rehearse_a_start()
        early = sorted({*sys.modules, *recorder.names})
        (SITE_PACKAGES / EARLY_MODULES).write_text("\n".join(early))
    with tarfile.open(result, "w") as archive:
        for file in sorted(SITE_PACKAGES.rglob("*")):
            if file.is_file():
                archive.add(file, file.relative_to(SITE_PACKAGES))


class _ImportRecorder:
    """Also sees the imports that are tried and fail, which would fetch a late archive in vain."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def find_spec(self, name: str, _path: object, _target: object = None) -> None:
        self.names.add(name)


def _compile(source: Path, keeps_source: bool) -> None:
    target = None if keeps_source else str(source.with_suffix(".pyc"))
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    optimize = 2 if source.relative_to(SITE_PACKAGES).parts[0] in UNDOCUMENTED else 0
    py_compile.compile(str(source), target, doraise=True, optimize=optimize, invalidation_mode=mode)
    if not keeps_source:
        source.unlink()


def _rehearse_a_start() -> None:
    os.environ["MPLCONFIGDIR"] = str(SITE_PACKAGES / FONT_LIST_FOLDER)
    importlib.invalidate_caches()
    for name in [*FIRST_IMPORTS.split(), *(SITE_PACKAGES / EARLY_MODULES).read_text().split()]:
        importlib.import_module(name)
        sys.stderr = sys.__stderr__  # the kernel takes it, and would swallow an error
    figure = importlib.import_module("matplotlib.figure").Figure(layout="constrained")
    figure.add_subplot(title="$x^2$").contour([[0, 1], [1, 2]])
    for file_format in ("jpeg", "webp"):
        figure.savefig(io.BytesIO(), format=file_format)
