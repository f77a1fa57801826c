"""Copy JupyterLite and the extensions that the lessons need, and configure them."""

import json
import shutil
import tarfile
from pathlib import Path
from typing import Any

import jupyterlite_core
from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

from helpers.teacher.errors import BuildError

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# The page shows the notebook alone, and keeps the learner's work by itself.
UNUSED_EXTENSIONS = """
    cell-toolbar celltags console csvviewer documentsearch extensionmanager filebrowser fileeditor
    help htmlviewer imageviewer inspector launcher logconsole lsp mainmenu markdownviewer mermaid
    metadataform running settingeditor statusbar terminal toc workspaces
    """
UNUSED_PLUGINS = {
    "@jupyterlab/application-extension": "dirty",
    "@jupyterlab/apputils-extension": (
        "kernel-status notification palette-restorer running-sessions-status splash"
    ),
    "@jupyterlab/notebook-extension": (
        "kernel-status language-server open-with-no-kernel search toc update-raw-mimetype"
    ),
    "@jupyterlab/tooltip-extension": "consoles files",
    "@jupyterlite/application-extension": (
        "download lsp-connection-manager mode-support opener service-worker-manager share-file "
        "tree-url"
    ),
}
SETTINGS = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/notebook-extension:tracker": {
        "windowingMode": "none",
        "scrollPastEnd": False,
        "showEditorForReadOnlyMarkdown": False,
    },
}


def extension_folder(name: str) -> Path:
    """Return where the JupyterLab extension with this `name` is installed."""
    for data_folder in [*ENV_JUPYTER_PATH, *jupyter_path()]:
        folder = Path(data_folder, "labextensions", name)
        if folder.is_dir():
            return folder
    raise BuildError(f"The extension {name} is missing. Install the course's extra `site` again.")


def kernel_wheels() -> dict[str, Path]:
    """Return the wheels of the kernel's own Python packages, by their names."""
    folder = extension_folder(KERNEL) / "static" / "pypi"
    names = ["ipykernel", "piplite", "pyodide_kernel"]
    return {name: next(folder.glob(f"{name}-*.whl")) for name in names}


def write(app: Path) -> dict[str, Any]:
    """Write JupyterLite into the folder `app`, and return its settings but for the addresses."""
    archive_path = next(Path(jupyterlite_core.__file__).parent.glob("jupyterlite-app-*.tgz"))
    with tarfile.open(archive_path) as archive:
        for entry in archive:
            content = archive.extractfile(entry)
            if content and entry.name.startswith("package/build/") and entry.name[-4:] != ".map":
                _write_file(app / entry.name.removeprefix("package/"), content.read())
    # JupyterLite asks for these lists, which are empty here.
    _write_file(app / "api/contents/all.json", b'{"content": []}')
    _write_file(app / "api/translations/all.json", b'{"data": {}, "message": ""}')
    _write_file(app / "api/translations/en.json", b'{"data": {}, "message": ""}')
    _write_file(app / "api/workspaces/all.json", b"{}")
    extensions = [_copy_extension(name, app) for name in EXTENSIONS]
    _write_file(app / "build/schemas/all_federated.json", json.dumps(_schemas(app)).encode())
    _write_worker(app)
    memory_only = ["memoryStorageDriver"]
    return {
        "appName": "Neuron Notebooks",
        "defaultKernelName": "python",
        "exposeAppInBrowser": True,
        "federated_extensions": extensions,
        "disabledExtensions": _disabled(),
        "settingsOverrides": SETTINGS,
        "enableMemoryStorage": True,
        "contentsStorageDrivers": memory_only,
        "settingsStorageDrivers": memory_only,
        "workspacesStorageDrivers": memory_only,
    }


def _disabled() -> list[str]:
    names = [f"@jupyterlab/{name}-extension" for name in UNUSED_EXTENSIONS.split()]
    for extension, plugins in UNUSED_PLUGINS.items():
        names += [f"{extension}:{plugin}" for plugin in plugins.split()]
    return names


def _copy_extension(name: str, app: Path) -> dict[str, Any]:
    target = app / "extensions" / name
    unused = shutil.ignore_patterns("*.map", "pypi", "coincident.*")
    shutil.copytree(extension_folder(name), target, ignore=unused)
    package = json.loads((target / "package.json").read_bytes())
    return {"name": name, **package["jupyterlab"]["_build"]}


def _schemas(app: Path) -> list[dict[str, Any]]:
    """The extensions' settings, in the form in which a Jupyter server lists them."""
    schemas = []
    for name in EXTENSIONS:
        for file in sorted((app / "extensions" / name / "schemas" / name).glob("*.json")):
            schema = json.loads(file.read_bytes())
            schemas.append({"id": f"{name}:{file.stem}", "schema": schema, "raw": "{}"})
    return schemas


def _write_worker(app: Path) -> None:
    """The kernel's own worker, with an import before it that starts Python at once."""
    kernel_worker = next((app / "extensions" / KERNEL / "static").glob("comlink.worker.*.js"))
    imports = ["python.js", kernel_worker.relative_to(app).as_posix()]
    code = "".join(f'import "./{name}";\n' for name in imports)
    _write_file(app / "worker.js", code.encode())


def _write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
