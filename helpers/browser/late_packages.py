"""Fetch a large package only when a lesson imports it."""

import importlib
import io
import site
import tarfile

from helpers.language import _


class LatePackages:
    """An import finder that downloads `archives`, given as addresses by their modules' names."""

    def __init__(self, archives: dict[str, str]) -> None:
        self._archives = archives
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, _path: object, _target: object = None) -> None:
        """Unpack the archive of the module with this `name`. The usual finders then find it."""
        address = self._archives.get(name)
        if address is None or address in self._unpacked:
            return
        with tarfile.open(fileobj=io.BytesIO(_download(name, address))) as archive:
            archive.extractall(site.getsitepackages()[0], filter="fully_trusted")
        self._unpacked.add(address)
        importlib.invalidate_caches()


def _download(name: str, address: str) -> bytes:
    # An import cannot wait for a promise. In a worker, a request may be synchronous.
    request = importlib.import_module("js").XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    message = _("{name} could not be downloaded. Check the network, and run the cell again.")
    try:
        request.send()
    except importlib.import_module("pyodide.ffi").JsException as error:
        raise ConnectionError(message.format(name=name)) from error
    if request.status != 200:
        raise ConnectionError(message.format(name=name))
    return bytes(request.response.to_bytes())
