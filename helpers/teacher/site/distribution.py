"""The files of a Pyodide distribution, checked by their hashes, and kept for the next build."""

import hashlib
import http.client
import json
import re
import urllib.request
from functools import cached_property
from pathlib import Path
from typing import Any

import platformdirs
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from helpers.storage.files import write_whole
from helpers.teacher.errors import BuildError

VERSION = "314.0.8"
RUNTIME = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
LOCK = "pyodide-lock.json"  # it has the hashes of all wheels
OFFICIAL_LOCK_HASH = "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"
TIMEOUT = 60  # seconds


def cache_folder() -> Path:
    """Return the folder in which downloads and compiled libraries are kept."""
    return platformdirs.user_cache_path("neuron-notebooks", appauthor=False, ensure_exists=True)


class Distribution:
    """Pyodide and its packages, from a `source`: a folder, an address, or None for the official."""

    def __init__(self, source: str | None) -> None:
        self._is_official = source is None
        self._source = (source or PYODIDE_CDN_URL).rstrip("/")
        self._is_remote = re.match("https?://", self._source) is not None

    @cached_property
    def lock(self) -> dict[str, Any]:
        """The content of the lock file: "info" on the runtime, and the "packages"."""
        if self._is_official:
            content = self._checked_file(LOCK, OFFICIAL_LOCK_HASH).read_bytes()
        else:
            content = self._read(LOCK)
        try:
            lock = json.loads(content)
            return {"info": lock["info"], "packages": dict(lock["packages"])}
        except (ValueError, LookupError, TypeError):
            raise BuildError(f"{self._source}/{LOCK} is not Pyodide's lock file.") from None

    def runtime_files(self) -> dict[str, Path]:
        """Return the interpreter's own files, by their names."""
        return {name: self._checked_file(name, sha256) for name, sha256 in RUNTIME.items()}

    def wheels(self, packages: list[str]) -> dict[str, Path]:
        """Return the wheels of these `packages` and of all that they need, by their names."""
        found: dict[str, Path] = {}
        waiting = list(packages)
        while waiting:
            name = waiting.pop().lower().replace("_", "-")
            if name in found:
                continue
            if name not in self.lock["packages"]:
                raise BuildError(f"The Pyodide in {self._source} has no package {name}.")
            entry = self.lock["packages"][name]
            found[name] = self._checked_file(entry["file_name"], entry["sha256"])
            waiting += entry["depends"]
        return found

    def _checked_file(self, name: str, sha256: str) -> Path:
        kept = cache_folder() / f"{sha256[:16]}-{Path(name).name}"
        if kept.is_file() and _hash(kept.read_bytes()) == sha256:
            return kept
        content = self._read(name)
        if _hash(content) != sha256:
            raise BuildError(
                f"{self._source}/{name} has the wrong hash. It is damaged, or does not belong to "
                f"Pyodide {VERSION}."
            )
        return write_whole(kept, content)

    def _read(self, name: str) -> bytes:
        place = f"{self._source}/{name}"
        try:
            if not self._is_remote:
                return Path(place).expanduser().read_bytes()
            print(f"Downloading {name}", flush=True)
            with urllib.request.urlopen(place, timeout=TIMEOUT) as reply:
                return bytes(reply.read())
        except (OSError, http.client.HTTPException) as error:
            raise BuildError(
                f"{place} cannot be read ({error}). --pyodide takes the folder or the address of "
                f"the full distribution of Pyodide {VERSION}."
            ) from None


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
