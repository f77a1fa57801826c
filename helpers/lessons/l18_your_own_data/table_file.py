"""A file that a learner has opened in a lab, and how they want it to be read."""

from pathlib import Path, PureWindowsPath
from typing import NamedTuple, Self

from helpers.storage.files import free_name, write_whole
from helpers.tables.opening import sheet_titles
from helpers.tables.options import Options
from helpers.tables.source import File, Source, opened


class TableFile(NamedTuple):
    """A table's file, as it was when it was opened.

    The content is kept, so that the screen and all exports show the same rows.

    Attributes
    ----------
    path : Path
        Where the shown code finds the file.
    file : File
        Its content when it was opened.
    titles : list of str
        The visible sheets of a workbook.
    options : Options
        What the learner has set with the controls.
    """

    path: Path
    file: File
    titles: list[str]
    options: Options = Options()

    @classmethod
    def open(cls, source: Source, uploads: Path, earlier: Self | None = None) -> Self:
        """Open a file, and return it.

        Parameters
        ----------
        source : path or File
            A name that was typed, or an upload.
        uploads : Path
            The folder in which an upload is stored.
        earlier : TableFile, optional
            The file that was open before. If the new one has its name and its sheets, it counts as
            a corrected version, and keeps its options.
        """
        file = opened(source)
        titles = sheet_titles(file)
        path = store_upload(file, uploads) if isinstance(source, File) else Path(source)
        if earlier and earlier.name == file.name and earlier.titles == titles:
            return cls(path, file, titles, earlier.options)
        return cls(path, file, titles)

    @property
    def name(self) -> str:
        """The name of the file."""
        return self.file.name


def store_upload(file: File, folder: Path) -> Path:
    """Write a `file` into a `folder`, unless a copy is there already, and return its path."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / (PureWindowsPath(file.name).name or "table")  # it knows both kinds of slash
    for stored in sorted(folder.iterdir()):
        may_be_copy = stored.name.startswith(path.stem) and stored.stat().st_size == len(
            file.content
        )
        if may_be_copy and stored.is_file() and stored.read_bytes() == file.content:
            return stored
    return write_whole(free_name(path), file.content)
