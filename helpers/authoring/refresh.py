"""Run notebooks and store their outputs: `python -m helpers.refresh [NOTEBOOK ...]`."""

import argparse
import re
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from helpers.bundled import lessons
from helpers.language import SOURCE_LANGUAGE
from helpers.saving import keep_only_stills
from helpers.storage.files import write_whole

# Without versions, so that the file does not depend on who ran it.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
TIMING = re.compile(r" *\d+ ms\b")  # as in tests/nbval.cfg


def refresh(path: Path, cells: list[Any] | None = None) -> bool:
    """Run a notebook and store its outputs. Return whether more than a timing has changed.

    If a cell fails, its error is raised and the file stays as it was.

    Parameters
    ----------
    path : Path
        The notebook's file.
    cells : list, optional
        Cells that take the place of the notebook's own. With them, the file may be new.
    """
    is_new = cells and not path.exists()
    before = "" if is_new else path.read_text(encoding="utf-8")
    if cells:
        notebook = nbformat.v4.new_notebook(cells=cells)
    else:
        notebook = nbformat.reads(before, as_version=4)
    path.parent.mkdir(exist_ok=True)
    NotebookClient(
        notebook,
        kernel_name="python3",
        resources={"metadata": {"path": str(path.parent)}},
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    ).execute()
    keep_only_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    after: str = nbformat.writes(notebook) + "\n"
    changed = TIMING.sub("", after) != TIMING.sub("", before)
    if changed:
        write_whole(path, after.encode())
    return changed


def main() -> None:
    """Refresh the notebooks that the command line names, or else all English lessons."""
    parser = argparse.ArgumentParser(prog="python -m helpers.refresh", description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all English lessons")
    paths = parser.parse_args().notebooks or lessons(SOURCE_LANGUAGE)
    for path in paths:
        changed = refresh(path)
        print(path.name, "refreshed" if changed else "unchanged", flush=True)
