"""Keep numpy's linear algebra to one thread while a lab draws.

A lab's tables are small: more threads gain nothing, and their waiting takes the browser's core.
"""

from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

from helpers.browser import IS_IN_BROWSER


def one_algebra_thread() -> AbstractContextManager[Any]:
    """Return a context in which the limit holds. A browser's Python has no threads anyway."""
    if IS_IN_BROWSER:
        return nullcontext()
    limit: AbstractContextManager[Any] = _thread_pools().limit(limits=1)
    return limit


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController  # the site leaves it out

    return ThreadpoolController()
