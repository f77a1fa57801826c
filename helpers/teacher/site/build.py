"""Put the site together, and let it take the place of an earlier one only when it is whole."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import helpers
from helpers.teacher.errors import BuildError
from helpers.teacher.site import jupyterlite, licences, pages, python_archives
from helpers.teacher.site.distribution import Distribution
from helpers.teacher.site.lessons import find_lessons

MANIFEST = "neuron-notebooks-site.json"  # lists the site's files, and so proves them to be ours
STATIC = Path(__file__).parent / "static"


def build_site(out: Path, lessons_folder: Path | None = None, pyodide: str | None = None) -> Path:
    """Write the site, and return its folder.

    Parameters
    ----------
    out : Path
        A folder that is new or empty, or that holds an earlier site. In that case, the earlier
        site's files are replaced, and all other files stay.
    lessons_folder : Path, optional
        Holds the notebooks. The default is the course's own lessons, in all languages.
    pyodide : str, optional
        The folder or the address of a Pyodide distribution. The default is the official one.
    """
    out = out.expanduser().resolve()
    earlier_files = _files_of_earlier_site(out)
    lessons = find_lessons(lessons_folder)
    distribution = Distribution(pyodide)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        draft = Path(scratch, "site")
        app = draft / "app"
        shutil.copytree(STATIC, app)
        python_archives.write(distribution, app / "python")
        lite_config = jupyterlite.write(app)
        (app / "service-worker.js").unlink()
        # The name changes with the content, so a browser may keep these files for good.
        app = app.rename(draft / f"app-{_fingerprint(app)}")
        pages.write(draft, app, lessons, lite_config)
        licences.write(draft, app, distribution)
        _write_service_worker(draft, app)
        manifest = {"version": helpers.__version__, "files": _files_in(draft)}
        (draft / MANIFEST).write_text(json.dumps(manifest, indent=0), encoding="utf-8")
        _move_into_place(draft, out, earlier_files)
    return out


def _files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in _files_in(folder):
        digest.update(name.encode() + (folder / name).read_bytes())
    return digest.hexdigest()[:10]


def _write_service_worker(site: Path, app: Path) -> None:
    """It must lie at the site's root, since it can serve only what lies below it."""
    code = (STATIC / "service-worker.js").read_text(encoding="utf-8")
    header = f"const APP = {json.dumps(app.name)};\n"
    (site / "service-worker.js").write_text(header + code, encoding="utf-8")


def _files_of_earlier_site(out: Path) -> set[str]:
    if not out.exists():
        return set()
    if not out.is_dir():
        raise BuildError(f"{out} is a file. Name a folder for the site.")
    if not any(out.iterdir()):
        return set()
    try:
        listed = json.loads((out / MANIFEST).read_bytes())["files"]
        return {MANIFEST, *listed} & set(_files_in(out))
    except (OSError, ValueError, LookupError, TypeError):
        raise BuildError(f"{out} holds other files than a site. Name a new folder.") from None


def _move_into_place(draft: Path, out: Path, earlier_files: set[str]) -> None:
    """The app goes before the pages that name it, so the site works at every moment."""
    names = _files_in(draft)
    for name in names:
        if (out / name).exists() and name not in earlier_files:
            raise BuildError(f"{out / name} is not a part of the earlier site. Move it away.")
    out.mkdir(exist_ok=True)
    # If the move is cut short, the next build must know the files of both sites.
    (out / MANIFEST).write_text(json.dumps({"files": [*earlier_files, *names]}), encoding="utf-8")
    names.remove(MANIFEST)
    for name in sorted(names, key=lambda name: not name.startswith("app-")):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(out / name)
    for name in earlier_files - {MANIFEST, *names}:
        _remove_with_empty_folders(out / name)
    (draft / MANIFEST).replace(out / MANIFEST)


def _remove_with_empty_folders(file: Path) -> None:
    file.unlink()
    for folder in file.parents:
        if any(folder.iterdir()):
            return
        folder.rmdir()
