"""Slow results arrive one by one, so that the controls answer at once."""

import time
from collections.abc import Callable, Generator, Hashable, Iterable
from typing import Any, Generic

from helpers.labs.lab import Lab
from helpers.language import _
from helpers.work import Result, SlicedTask, Work, finish

Task = tuple[Hashable, ...]  # the arguments of `work`

PAUSE = 0.01  # seconds between two ticks
TIME_SLICE = 0.05  # seconds of work in each tick


class Backlog(Generic[Result]):
    """Computes results while the lab goes on answering. Work that has become stale is dropped.

    The results for the lab's opening view are computed at once, and always kept.

    Parameters
    ----------
    lab : Lab
        Its clock drives the work.
    work : callable
        Computes the result for one task, whose items are its arguments. If it is a generator
        function, the lab can answer its controls at every `yield`. Otherwise, it can answer them
        only between two tasks.
    max_cached : int
        How many results are kept, besides the opening ones.
    """

    def __init__(
        self,
        lab: Lab,
        work: Callable[..., Work[Result]],
        max_cached: int = 1000,
    ) -> None:
        self._work = work
        self._max_cached = max_cached
        self._timer = lab.clock.timer(self._work_for_a_slice)
        self._opening: dict[Task, Result] = {}
        self._cache: dict[Task, Result] = {}
        self._waiting: list[Task] = []
        self._wanted = 0
        self._current: tuple[Task, SlicedTask[Result]] | None = None

    def ready(self, tasks: Iterable[Task]) -> dict[Any, Result]:
        """Return the results of those `tasks` that are done. Call this in every redraw."""
        tasks = list(tasks)
        if not self._opening:
            self._opening = {task: finish(self._steps(task)) for task in tasks}
        for task in tasks:
            if task in self._cache:  # move it to the end, so that the longest unused goes first
                self._cache[task] = self._cache.pop(task)
        done = self._opening | self._cache
        self._waiting = [task for task in tasks if task not in done]
        self._wanted = len(tasks)
        if self._waiting:
            self._timer.start(PAUSE)
        else:
            self._timer.stop()
        return {task: done[task] for task in tasks if task in done}

    @property
    def note(self) -> str:
        """A sentence on the progress, or "" if all is done."""
        if not self._waiting:
            return ""
        done = self._wanted - len(self._waiting)
        return _("Training ... {done} of {wanted} done.").format(done=done, wanted=self._wanted)

    def _steps(self, task: Task) -> Work[Result]:
        outcome: Any = self._work(*task)
        result: Result = (yield from outcome) if isinstance(outcome, Generator) else outcome
        return result

    def _work_for_a_slice(self) -> None:
        deadline = time.perf_counter() + TIME_SLICE
        for task in self._waiting:
            sliced = self._take_up(task)
            if not sliced.run_for(deadline - time.perf_counter()):
                self._current = (task, sliced)
                return
            self._cache[task] = sliced.result
            if len(self._cache) > self._max_cached:
                del self._cache[next(iter(self._cache))]
            if time.perf_counter() > deadline:
                return

    def _take_up(self, task: Task) -> SlicedTask[Result]:
        """Continue the task where it was paused, or begin it."""
        paused = self._current
        self._current = None  # after an error or an interrupt, a generator cannot go on
        if paused and paused[0] == task:
            return paused[1]
        return SlicedTask(self._steps(task))
