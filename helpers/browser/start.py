"""Prepare a browser's Python for the lessons. The site's worker calls `start` once."""

import contextvars
import importlib
import sys
from functools import partial
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType
from typing import Any

from helpers.browser.late_packages import LatePackages


def start(archives: dict[str, str]) -> None:
    """Make the kernel, and import what every lesson needs while the notebook is still loading.

    Parameters
    ----------
    archives : dict
        For each module that is fetched only when it is imported, the address of its archive.
    """
    sys.meta_path.insert(0, LatePackages(archives))
    _avoid_cpp_exceptions_on_import()
    importlib.import_module("ipykernel")  # JupyterLite's stand-in, by which libraries know Jupyter
    _adapt_shell(importlib.import_module("pyodide_kernel").ipython_shell)
    importlib.import_module("helpers.labs")


def _avoid_cpp_exceptions_on_import() -> None:
    """In WebKit, a C++ exception kills Python.

    matplotlib's ft2font throws one for every attribute that it lacks, and the import system asks
    it for `__path__`. Without its `__getattr__`, Python raises the usual error instead.
    """
    create_module = ExtensionFileLoader.create_module

    def create_without_getattr(loader: ExtensionFileLoader, spec: ModuleSpec) -> ModuleType:
        module = create_module(loader, spec)
        if spec.name == "matplotlib.ft2font":
            vars(module).pop("__getattr__", None)
        return module

    ExtensionFileLoader.create_module = create_without_getattr  # type: ignore[method-assign, assignment]


def _adapt_shell(shell: Any) -> None:
    """Give JupyterLite's shell what the lessons rely on in ipykernel's."""
    # All cells share one context, or np.set_printoptions would end with its cell.
    shell.run_cell = partial(contextvars.copy_context().run, shell.run_cell)
    # A lab asks for this request, to learn which cell it belongs to.
    type(shell).parent_header = property(lambda shell: shell.kernel.get_parent())
    shell.Completer.use_jedi = False  # the site leaves it out, for its size
