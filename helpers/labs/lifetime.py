"""Close a cell's labs when the cell runs again, so that widgets and figures do not pile up."""

from collections.abc import Callable, Iterator

import ipywidgets
from IPython.core.getipython import get_ipython

# For each cell: its latest run, and what that run has opened.
_closers: dict[str, tuple[str, list[Callable[[], None]]]] = {}


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` when a later run of the present cell makes a lab."""
    request = getattr(get_ipython(), "parent_header", None)
    if not request:
        return  # not in a notebook
    # A front end that sends no cell id is known by the cell's code.
    cell = request["metadata"].get("cellId") or request["content"].get("code", "")
    run = request["header"]["msg_id"]
    earlier_run, closers = _closers.get(cell, (run, []))
    if earlier_run != run:
        while closers:
            closers.pop()()
    _closers[cell] = run, [*closers, close]


def widgets_under(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """The widget, its children, and their layouts and styles, which are widgets too."""
    yield widget
    for name in ("layout", "style"):
        if widget.has_trait(name):
            yield getattr(widget, name)
    for child in getattr(widget, "children", ()):
        yield from widgets_under(child)
