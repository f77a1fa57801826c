"""Write the browser's Python: the runtime, and archives of packages that are already compiled.

Compiling sources is most of a start, so it is done here, once, by the very Python that runs them.
"""

import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from deno import find_deno_bin

from helpers.teacher.errors import BuildError
from helpers.teacher.site import packages
from helpers.teacher.site.distribution import LOCK, Distribution, cache_folder
from helpers.teacher.site.packages import Files

HERE = Path(__file__).parent
STANDARD_LIBRARY = "python_stdlib.zip"
STANDARD_FOLDER = "standard-library/"  # as in precompile.py
EARLY_MODULES = "early-modules.txt"  # likewise
LATE_MODULES = "late-modules.json"
# A module that no start needs is fetched on its first import, with the rest of its archive.
LATE_ARCHIVES = {
    "pandas": "pandas.bin",
    "openpyxl": "workbooks.bin",
    "et_xmlfile": "workbooks.bin",
    "fontTools": "fonts.bin",
    "prompt_toolkit": "terminal.bin",
}
OTHER_LATE_ARCHIVE = "others.bin"
UNUSED = re.compile(
    r"""
    /(tests?|include|sample_data|images|web_backend|f2py|sphinxext|_pyinstaller)/
    | \.(pyi|pxd|pyx|h|c|cpp|a|map)$
    | \.data/ | ^anywidget/(nbextension|labextension)/
    | \.dist-info/(?!METADATA|entry_points)
    | ^pygments/lexers/(?!__init__|_mapping|python|special)
    | /fonts/(afm|pdfcorefonts|ttf/DejaVu(Serif|SansMono-|Sans-BoldOblique))
    """,
    re.VERBOSE,
)


def write(distribution: Distribution, folder: Path) -> None:
    """Write the runtime of this `distribution`, the libraries and the course into a `folder`."""
    folder.mkdir()
    for name, file in distribution.runtime_files().items():
        shutil.copyfile(file, folder / name)
    # With no packages in it, the kernel never tries to fetch one.
    lock = {"info": distribution.lock["info"], "packages": {}}
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")

    files: Files = {}
    for library in packages.libraries(distribution).values():
        files |= {name: content for name, content in library.items() if not UNUSED.search(name)}
    for name, content in packages.files_in_zip(folder / STANDARD_LIBRARY).items():
        files[STANDARD_FOLDER + name] = content
    # IPython always imports its terminal, which would bring a megabyte of code that cannot run.
    files["IPython/terminal/embed.py"] = b"embed = None\n"
    course = packages.course()
    files[EARLY_MODULES] = "\n".join(_early_imports(course)).encode()
    shutil.copytree(_library_archives(files, folder), folder, dirs_exist_ok=True)
    (folder / "course.bin").write_bytes(_as_archive(_compiled(course, folder, "course")))

    first = ["libraries.bin", "course.bin"]
    index = {
        "first": {name: (folder / name).stat().st_size for name in first},
        "late": json.loads((folder / LATE_MODULES).read_bytes()),
    }
    (folder / LATE_MODULES).unlink()
    (folder / "archives.js").write_text(f"export default {json.dumps(index)};\n", encoding="utf-8")


def _early_imports(course: Files) -> list[str]:
    """The modules that the course's files import at their top, but for those that can be late."""
    sources = b"\n".join(content for path, content in course.items() if path.endswith(".py"))
    imported = re.findall(r"(?m)^(?:from|import) ([\w.]+)", sources.decode())
    not_early = {"helpers", "bs4", "mpl_toolkits", *LATE_ARCHIVES}
    return sorted({name for name in imported if name.partition(".")[0] not in not_early})


def _library_archives(files: Files, runtime: Path) -> Path:
    """Return a folder with the libraries' archives, which are made only if they are not cached."""
    digest = hashlib.sha256((runtime / "pyodide.asm.wasm").read_bytes())
    for recipe in (Path(__file__), HERE / "precompile.py"):
        digest.update(recipe.read_bytes())
    for name, content in sorted(files.items()):
        digest.update(name.encode() + content)
    cached = cache_folder() / f"libraries-{digest.hexdigest()[:16]}"
    if cached.is_dir():
        return cached

    print("Compiling the libraries. This takes a few minutes, and is done only once.", flush=True)
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        draft = Path(scratch, "archives")
        draft.mkdir()
        _write_library_archives(_compiled(files, runtime, "libraries"), draft)
        if not cached.is_dir():  # another build may have been quicker
            draft.rename(cached)
    return cached


def _write_library_archives(files: Files, folder: Path) -> None:
    early = set(files.pop(EARLY_MODULES).decode().split())
    archives = defaultdict[str, Files](dict)
    late_modules = {}
    for path, content in files.items():
        name = path.removeprefix(STANDARD_FOLDER)
        is_standard = name != path
        module = _first_late_module(name, early, is_standard)
        if module:
            archive = LATE_ARCHIVES.get(module, OTHER_LATE_ARCHIVE)
            late_modules[module] = archive
        else:
            archive = STANDARD_LIBRARY if is_standard else "libraries.bin"
        archives[archive][name] = content
    with zipfile.ZipFile(folder / STANDARD_LIBRARY, "w") as standard:
        for name, content in sorted(archives.pop(STANDARD_LIBRARY).items()):
            standard.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    for archive, members in archives.items():
        (folder / archive).write_bytes(_as_archive(members))
    (folder / LATE_MODULES).write_text(json.dumps(late_modules), encoding="utf-8")


def _first_late_module(path: str, early: set[str], is_standard: bool) -> str | None:
    """The outermost module that holds this file and that no start needs, if there is one."""
    *folders, file = path.split("/")
    if file.endswith((".pyc", ".so")):
        parts = [*folders, file.partition(".")[0]]
    elif path.partition("/")[0] in LATE_ARCHIVES:
        parts = folders
    else:
        return None  # data, which no import would fetch
    if is_standard:
        parts = parts[:1]  # a package cannot lie partly in a zip file
    for length in range(1, len(parts) + 1):
        module = ".".join(parts[:length])
        if module not in early and parts[length - 1] != "__init__":
            return module
    return None


def _compiled(files: Files, runtime: Path, kind: str) -> Files:
    """Return the `files` as precompile.py leaves them. Deno runs it, in the Pyodide `runtime`."""
    with tempfile.TemporaryDirectory() as scratch:
        sources = Path(scratch, "sources.tar")
        result = Path(scratch, "compiled.tar")
        sources.write_bytes(_as_tar(files))
        permissions = ["--allow-read", "--allow-env", f"--allow-write={scratch}"]
        command = [find_deno_bin(), "run", "--no-config", "--no-remote", *permissions]
        arguments = [HERE / "precompile.mjs", runtime, kind, sources, result]
        run = subprocess.run([*command, *map(str, arguments)], capture_output=True)
        if run.returncode != 0:
            cause = run.stderr.decode(errors="replace")[-2000:]
            raise BuildError(f"Pyodide could not compile the sources:\n{cause}")
        with tarfile.open(result) as archive:
            contents = {entry.name: archive.extractfile(entry) for entry in archive}
            return {name: content.read() for name, content in contents.items() if content}


def _as_tar(files: Files) -> bytes:
    """Without times or owners, so that equal files give equal bytes."""
    result = io.BytesIO()
    with tarfile.open(fileobj=result, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return result.getvalue()


def _as_archive(files: Files) -> bytes:
    """A .tar.gz. Its file is called .bin, because some servers would unpack a .gz on its way."""
    return gzip.compress(_as_tar(files), mtime=0)
