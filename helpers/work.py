"""Long work as a generator, which yields its progress and returns its result.

Whoever advances the generator decides when to pause, so no thread is needed. `finish` runs it to
the end, and a `SlicedTask` runs it for a given time. One piece of work calls another with
`result = yield from other_work(...)`.
"""

import time
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


@dataclass(slots=True)
class Progress:
    """How far some work has come.

    Attributes
    ----------
    text : str
        A format for tqdm's bar, which may hold {bar}, {n}, {total} and {elapsed}.
    total, done : int
        The largest number of steps, and the number that is done.
    """

    text: str
    total: int
    done: int = 0


Work = Generator[Progress | None, None, Result]


def finish(work: Work[Result]) -> Result:
    """Run the `work` to its end, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


def as_part_of(progress: Progress, work: Work[Result]) -> Work[Result]:
    """Do the `work` as one step of a larger job, and yield that job's `progress`."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as end:
        progress.done += 1
        result: Result = end.value
        return result


def counting_steps(progress: Progress, work: Work[Result], at_once: int) -> Work[Result]:
    """Do the `work`, count its steps in `progress`, and pause only after so many `at_once`."""
    try:
        while True:
            for _step in range(at_once):
                next(work)
            progress.done += at_once
            yield progress
    except StopIteration as end:
        result: Result = end.value
        return result


def cached_results(
    max_size: int,
) -> Callable[[Callable[..., Work[Result]]], Callable[..., Work[Result]]]:
    """Return a decorator that keeps the last `max_size` results of a generator function.

    `functools.lru_cache` would keep the generator, which can be used only once.
    """

    def decorate(function: Callable[..., Work[Result]]) -> Callable[..., Work[Result]]:
        results: dict[Hashable, Result] = {}

        @wraps(function)
        def cached(*arguments: Any, **keywords: Any) -> Work[Result]:
            key = (arguments, tuple(keywords.items()))
            if key not in results:
                results[key] = yield from function(*arguments, **keywords)
            result = results[key]
            if len(results) > max_size:
                del results[next(iter(results))]
            return result

        return cached

    return decorate


class SlicedTask(Generic[Result]):
    """Some `work` that is done a slice of time at a time. Once it is done, it has a `result`."""

    result: Result

    def __init__(self, work: Work[Result]) -> None:
        self._work = work

    def run_for(self, seconds: float) -> bool:
        """Do at least one step, and more for about so many `seconds`. Return whether it is done."""
        deadline = time.perf_counter() + seconds
        try:
            next(self._work)
            while time.perf_counter() < deadline:
                next(self._work)
        except StopIteration as end:
            self.result = end.value
            return True
        return False
