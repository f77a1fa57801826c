"""Which Python packages the site hands out, and their files."""

import zipfile
from importlib import metadata
from pathlib import Path

import helpers
from helpers.bundled import DATA
from helpers.teacher.site.distribution import Distribution
from helpers.teacher.site.jupyterlite import kernel_wheels

Files = dict[str, bytes]  # by their paths in site-packages

FROM_PYODIDE = [
    "ipython",
    "lazy-loader",
    "markupsafe",
    "matplotlib",
    "micropip",
    "pandas",
    "tqdm",
    "typing-extensions",
]
# These are pure Python, so the copies that are installed here will do.
FROM_HERE = [
    "anywidget",
    "beautifulsoup4",
    "comm",
    "et-xmlfile",
    "ipywidgets",
    "openpyxl",
    "psygnal",
    "soupsieve",
]
COMMANDS = {"authoring", "launcher", "teacher", "refresh.py", "translate.py"}


def libraries(distribution: Distribution) -> dict[str, Files]:
    """Return the files of each library, by its name. Most come from the `distribution`."""
    wheels = distribution.wheels(FROM_PYODIDE) | kernel_wheels()
    found = {name: files_in_zip(wheel) for name, wheel in wheels.items()}
    found |= {name: _installed_files(name) for name in FROM_HERE}
    return dict(sorted(found.items()))


def course() -> Files:
    """Return the files of `helpers` that lessons use, with the data inside the package."""
    package = Path(helpers.__file__).parent
    files = {}
    for path in package.rglob("*"):
        inside = path.relative_to(package)
        is_needed = path.suffix in (".py", ".pyi", ".mo", ".js", ".css")
        if is_needed and inside.parts[0] not in COMMANDS:
            files[f"helpers/{inside.as_posix()}"] = path.read_bytes()
    for path in DATA.glob("*.csv"):
        files[f"helpers/data/{path.name}"] = path.read_bytes()
    return files


def files_in_zip(path: Path) -> Files:
    """Return the files in the zip archive or the wheel at this `path`."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _installed_files(name: str) -> Files:
    """Without what was compiled for this computer, and without the installer's own records."""
    files = {}
    for file in metadata.files(name) or ():
        is_local = file.suffix in (".pyc", ".so", ".pyd") or file.parts[0] == ".."
        if not is_local and file.name not in ("RECORD", "direct_url.json"):
            files[file.as_posix()] = file.read_binary()
    return files
