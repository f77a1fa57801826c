"""The model file. docs/own-data.md describes it."""

import hashlib
import json
from os import PathLike
from pathlib import Path
from typing import Any

from helpers.language import _
from helpers.storage import migrations, parts
from helpers.storage.files import require_replaceable, write_whole

FORMAT = "neuron-notebooks model"
VERSION = 2
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def save_model(model: Any, path: str | PathLike[str]) -> Path:
    """Save a fitted model or `Analysis`, and return the file's path.

    Parameters
    ----------
    model : Classifier, Analysis, Hopfield or Jordan
        It must be fitted.
    path : path
        Where to write. An earlier model there is replaced, but no other file.
    """
    packed = parts.pack(model)
    if "fitted" not in packed:
        raise ValueError(_("This model is not fitted yet, so there is nothing to save."))
    target = Path(path).expanduser()
    require_replaceable(target, _is_model, _("a model"))
    document = {"format": FORMAT, "version": VERSION, "sha256": _checksum(packed), "model": packed}
    return write_whole(target, json.dumps(document, allow_nan=False).encode())


def load_model(path: str | PathLike[str]) -> Any:
    """Return a saved model. The file holds only numbers and names, so opening it runs no code.

    Parameters
    ----------
    path : path
        A file that `save_model` has written, in this release or an earlier one.
    """
    file = Path(path).expanduser()
    try:
        document = _read_document(file)
        version = document["version"]
        if version <= VERSION:
            _require_intact(document)
            return parts.unpack(migrations.upgraded(document["model"], version))
    except DAMAGE as error:
        message = _("{name} is damaged, or is not a saved model.")
        raise ValueError(message.format(name=file.name)) from error
    message = _(
        "{name} is from a newer Neuron Notebooks: its format is {version}, and this one reads "
        "up to {known}. Update the course."
    )
    raise ValueError(message.format(name=file.name, version=version, known=VERSION))


def _is_model(file: Path) -> bool:
    try:
        document = _read_document(file)
        _require_intact(document)
    except DAMAGE:
        return False
    return bool(document.keys() == {"format", "version", "sha256", "model"})


def _read_document(file: Path) -> Any:
    document = json.loads(file.read_bytes())
    if document["format"] != FORMAT:
        raise ValueError(document["format"])
    return document


def _require_intact(document: Any) -> None:
    if document["sha256"] != _checksum(document["model"]):
        raise ValueError(document["sha256"])


def _checksum(packed: Any) -> str:
    text = json.dumps(packed, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
