"""The controls that open a file, and those that say how it is written."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets

from helpers.labs.readout import sentences
from helpers.language import _
from helpers.lessons.l18_your_own_data.project_lab import CONTROL_NAMES, ProjectLab, typed_path
from helpers.lessons.l18_your_own_data.table_file import TableFile
from helpers.tables.separators import WIDE_SPACE
from helpers.tables.source import File, Source


class FileControls:
    """An upload button, a box for a name, and a menu for each of the reader's options.

    Parameters
    ----------
    lab : ProjectLab
        Gets the controls.
    current : callable
        Returns the file that the controls act on.
    use : callable
        Takes a file that has been opened, or whose options have changed.
    """

    def __init__(
        self, lab: ProjectLab, current: Callable[[], TableFile], use: Callable[[TableFile], object]
    ) -> None:
        self._lab = lab
        self._current = current
        self._use = use
        upload = ipywidgets.FileUpload(description=_("Upload"))
        self._upload = lab.add_control(upload, self._open_upload)
        self._path_box = lab.add_path_box(_("or type a file's name"), self._open_path)
        lab.add_button(_("Open again"), self._open_again)
        self._menus: dict[str, Any] = {}

    def add_menus(self) -> None:
        """Add a row with the reader's options."""
        self._lab.new_row(_("Format"))
        for name in ("sheet", "separator", "header", "decimal"):
            label = _(CONTROL_NAMES[name])
            self._menus[name] = self._lab.add_menu(label, partial(self._set_option, name))

    def clear(self) -> None:
        """Empty the box for a name."""
        self._lab.follow(self._path_box, "")

    def update(self) -> None:
        """Show the options of the current file. Call this in every redraw."""
        table = self._current()
        separators = {
            ",": ",",
            ";": ";",
            "|": "|",
            _("tab"): "\t",
            _("space"): " ",
            _("several spaces"): WIDE_SPACE,
        }
        is_workbook = bool(table.titles)
        choices: dict[str, dict[str, Any]] = {
            "sheet": {title: title for title in table.titles} if len(table.titles) > 1 else {},
            "separator": {} if is_workbook else separators,
            "header": {_("yes"): True, _("no"): False},
            "decimal": {"1.5": ".", "1,5": ","},
        }
        for name, menu in self._menus.items():
            options = {_("find out"): None} | choices[name]
            self._lab.follow(menu, getattr(table.options, name), options)

    def _open_upload(self, files: tuple[dict[str, Any], ...]) -> None:
        self._lab.follow(self._upload, ())  # so that the same file can come again, once mended
        self.clear()
        upload = files[0]  # the button takes only one
        self._open(File(upload["name"], bytes(upload["content"])))

    def _open_path(self, path: str) -> None:
        if path:
            self._open(path)

    def _open(self, source: Source) -> None:
        self._use(TableFile.open(source, self._lab.project.uploads, self._current()))

    def _open_again(self) -> None:
        before = self._current()
        typed = typed_path(self._path_box)
        again = TableFile.open(typed or before.path, self._lab.project.uploads, before)
        if again.path == before.path and again.file.content == before.file.content:
            self._lab.message = sentences(_("{name} has not changed.").format(name=before.name))
        else:
            self._use(again)

    def _set_option(self, name: str, value: Any) -> None:
        table = self._current()
        options = replace(table.options, **{name: value})
        self._use(table._replace(options=options))
