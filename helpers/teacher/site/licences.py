"""Write the licences of all that the site hands out."""

import email
import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from helpers.bundled import DATA
from helpers.teacher.site import packages, preview
from helpers.teacher.site.distribution import VERSION, Distribution
from helpers.teacher.site.pages import TEMPLATES

LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice)[^/]*(?<!\.py)$")
RUNTIME = f"""\
Pyodide {VERSION} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its
source is at https://github.com/pyodide/pyodide. It contains CPython and its standard library,
under the Python Software Foundation License (https://docs.python.org/3/license.html), and parts of
Emscripten, under the MIT licence. The standard library and the Python packages are handed out
as bytecode, without their tests and without IPython's embedded terminal."""


class Entry(NamedTuple):
    """The `name` and version of a part, the short name of its `licence`, and the full `text`."""

    name: str
    licence: str
    text: str


def write(site: Path, app: Path, distribution: Distribution) -> None:
    """Write licences.html into the `site`, for its folder `app` and Pyodide's `distribution`."""
    course = [_installed("neuron-notebooks"), _installed("jupyterlite-core")]
    python = [Entry(f"Pyodide {VERSION}", "MPL-2.0", RUNTIME)]
    python += [_library(files) for files in packages.libraries(distribution).values()]
    page = TEMPLATES.get_template("licences.html").render(
        root="./",
        app=app.name,
        language="en",
        sections={"The course and JupyterLite": course, "Python": python, "Scripts": _scripts(app)},
        data=preview.prose((DATA / "README.md").read_text(encoding="utf-8")),
    )
    (site / "licences.html").write_text(page, encoding="utf-8")


def _installed(name: str) -> Entry:
    files = [file for file in metadata.files(name) or () if ".dist-info" in file.parts[0]]
    return _library({file.as_posix(): file.read_binary() for file in files})


def _library(files: packages.Files) -> Entry:
    description = next(files[name] for name in files if name.endswith(".dist-info/METADATA"))
    fields = email.message_from_string(description.decode())
    classifiers = [line for line in fields.get_all("Classifier", []) if line.startswith("License")]
    declared = fields["License-Expression"] or fields["License"] or ""
    licence = classifiers[0].rpartition(" :: ")[2] if classifiers else declared.partition("\n")[0]
    texts = [files[name].decode(errors="replace") for name in files if LICENCE_FILE.search(name)]
    return Entry(f"{fields['Name']} {fields['Version']}", licence, "\n\n".join(texts) or declared)


def _scripts(app: Path) -> list[Entry]:
    """JupyterLite and its extensions list the packages that they have bundled."""
    entries = set()
    for file in app.rglob("third-party-licenses.json"):
        for package in json.loads(file.read_bytes())["packages"]:
            name = f"{package['name']} {package['versionInfo']}"
            entries.add(Entry(name, package["licenseId"] or "", package["extractedText"] or ""))
    return sorted(entries)
