"""A progress bar that appears only when the work turns out to be long.

It is text, because a widget would reopen as an error in a saved notebook.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tqdm import tqdm

from helpers.work import Progress, Result, Work, finish

QUIET_SECONDS = 1.5
SECONDS_BETWEEN_UPDATES = 0.1

_is_hidden = ContextVar("is_hidden", default=False)


@contextmanager
def without_progress_bars() -> Iterator[None]:
    """Show no bar inside this block, because something else tells the progress."""
    token = _is_hidden.set(True)
    try:
        yield
    finally:
        _is_hidden.reset(token)


def finish_with_bar(work: Work[Result]) -> Result:
    """Run the `work` to its end, and return its result. The bar goes away however it ends."""
    if _is_hidden.get():
        return finish(work)
    start = time.perf_counter()
    next_update = start + QUIET_SECONDS
    width = 0
    try:
        with without_progress_bars():  # Jupyter cannot show one bar inside another
            while True:
                progress = next(work)
                now = time.perf_counter()
                if progress and now >= next_update:
                    line = _format(progress, now - start).ljust(width)
                    _write(f"\r{line}")
                    width = len(line)
                    next_update = now + SECONDS_BETWEEN_UPDATES
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        if width:
            _write("\r" + " " * width + "\r")


def _format(progress: Progress, seconds: float) -> str:
    return tqdm.format_meter(progress.done, progress.total, seconds, bar_format=progress.text)


def _write(text: str) -> None:
    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr  # Jupyter paints stderr red
    encoding = stream.encoding or "utf-8"
    stream.write(text.encode(encoding, "replace").decode(encoding))
    stream.flush()
