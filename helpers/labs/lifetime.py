"""Close a cell's labs when the cell runs again, so that widgets and figures do not pile up."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import ipywidgets
from IPython.core.getipython import get_ipython


class _CellRun(NamedTuple):
    """One run of a cell, and the functions that close the labs that it has made."""

    message_id: str
    closers: list[Callable[[], None]]


_latest_runs: dict[str, _CellRun] = {}  # by cell


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` when a later run of the present cell makes a lab."""
    request = getattr(get_ipython(), "parent_header", None)
    if not request:
        return  # not in a notebook
    # A front end that sends no cell id is known by the cell's code.
    cell = request["metadata"].get("cellId") or request["content"].get("code", "")
    message_id = request["header"]["msg_id"]
    latest = _latest_runs.get(cell, _CellRun(message_id, []))
    if latest.message_id != message_id:
        while latest.closers:
            close_earlier_lab = latest.closers.pop()
            close_earlier_lab()
    _latest_runs[cell] = _CellRun(message_id, [*latest.closers, close])


def widgets_under(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """Yield the `widget`, its children, and their layouts and styles, which are widgets too."""
    yield widget
    for name in ("layout", "style"):
        if widget.has_trait(name):
            yield getattr(widget, name)
    for child in getattr(widget, "children", ()):
        yield from widgets_under(child)
