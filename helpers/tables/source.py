"""A user's file, whether it lies on the disk or has been uploaded."""

import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from helpers.language import _
from helpers.tables.limits import require_few_bytes

# How the files begin that people mistake for a CSV file or an xlsx workbook.
OTHER_FORMATS = {
    "ARFF": rb"(?im)^@relation\s",
    "ODS": rb"(?s)\APK.{28}mimetypeapplication/vnd\.oasis",
    "Numbers": rb"(?s)\APK.{28}Index/",
    "XLS": rb"\A\xd0\xcf\x11\xe0",
    "PDF": rb"\A%PDF",
    "Parquet": rb"\APAR1\x15",
    "SPSS": rb"\A\$FL[23]",
    "RTF": rb"\A\{\\rtf",
    "gzip": rb"\A\x1f\x8b",
    "JSON": rb'\A[\s\[]*\{\s*"',
    "HTML/XML": rb"(?i)\A\s*<(!doctype|html|\?xml|table)",
}


class File(NamedTuple):
    """A file's name, and its content at the moment when it was opened."""

    name: str
    content: bytes


Source = str | PathLike[str] | File


def opened(source: Source) -> File:
    """Return the content of a `source`, unless it is too large or has another format."""
    file = source if isinstance(source, File) else _from_disk(source)
    require_few_bytes(file.name, len(file.content))
    start = file.content[:20_000]
    for kind, pattern in OTHER_FORMATS.items():
        if re.search(pattern, start):
            message = _("{name} has the format {kind}. Save its table as CSV or as xlsx.")
            raise ValueError(message.format(name=file.name, kind=kind))
    return file


def _from_disk(source: object) -> File:
    if not isinstance(source, str | PathLike):
        message = _("Give the path of a file, and not a {kind}.")
        raise ValueError(message.format(kind=type(source).__name__))
    path = Path(source).expanduser()
    if not path.is_file():
        message = _("There is no file {path!r}. Names are looked up from the folder {folder!r}.")
        raise FileNotFoundError(message.format(path=str(source), folder=Path.cwd().name))
    require_few_bytes(path.name, path.stat().st_size)
    return File(path.name, path.read_bytes())
