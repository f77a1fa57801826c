"""Write a file whole, or not at all."""

import os
import shutil
import uuid
from collections.abc import Callable
from os import PathLike
from pathlib import Path

from helpers.language import _


def write_whole(path: str | PathLike[str], content: bytes) -> Path:
    """Write the `content` to a `path`. If anything fails, an earlier file stays as it was.

    A file that is replaced keeps its permissions, and a link keeps pointing to it.
    """
    named = Path(path).expanduser()
    if not named.parent.is_dir():
        raise FileNotFoundError(_("There is no folder {name!r}.").format(name=str(named.parent)))
    target = named.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)  # before there is anything to read
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return named


def require_replaceable(target: Path, is_own: Callable[[Path], bool], kind: str) -> None:
    """Refuse a name that is taken, so that a slip in it does not cost the user a file.

    Parameters
    ----------
    target : Path
        Where a file is about to be written.
    is_own : callable
        Returns whether a file is surely an earlier one of the same kind.
    kind : str
        What the message calls such a file.
    """
    if not target.exists():
        return
    if not target.is_file() or (target.stat().st_size > 0 and not is_own(target)):
        message = _("{name} exists, and is not {kind}. Choose another name.")
        raise FileExistsError(message.format(name=target.name, kind=kind))
    if not target.stat().st_mode & 0o222:
        raise PermissionError(_("{name} is write-protected.").format(name=target.name))


def free_name(path: Path) -> Path:
    """Return the `path` itself or, if that is taken, name-2, name-3 and so on."""
    candidate = path
    number = 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate
