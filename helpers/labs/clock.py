"""A lab's clock. The browser sends its ticks, so the kernel needs no thread to keep time."""

import time
from collections.abc import Callable


class Timer:
    """While it runs, the clock calls its `action` about every `interval` seconds."""

    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action
        self.interval: float | None = None
        self.last_call = 0.0

    @property
    def is_running(self) -> bool:
        """Whether the timer has been started, and not stopped since."""
        return self.interval is not None

    def start(self, seconds: float) -> None:
        """Call the action every so many `seconds`. A running timer only changes its pace."""
        if not self.is_running:
            self.last_call = time.perf_counter()
        self.interval = seconds

    def stop(self) -> None:
        """Call the action no more."""
        self.interval = None


class Clock:
    """Drives any number of timers. It ticks as often as the quickest of them needs."""

    def __init__(self) -> None:
        self._timers: list[Timer] = []

    @property
    def interval(self) -> float | None:
        """The seconds between two ticks, or None if no timer runs."""
        intervals = [timer.interval for timer in self._timers if timer.interval is not None]
        return min(intervals, default=None)

    def timer(self, action: Callable[[], object]) -> Timer:
        """Return a new timer for this `action`. It does not run until it is started."""
        timer = Timer(action)
        self._timers.append(timer)
        return timer

    def tick(self) -> None:
        """Call the quickest timers, and those of the others whose time has come."""
        shortest = self.interval
        for timer in self._timers:
            if timer.interval is None:
                continue
            now = time.perf_counter()
            if timer.interval == shortest or now - timer.last_call >= timer.interval:
                timer.last_call = now
                timer.action()

    def stop(self) -> None:
        """Stop all timers."""
        for timer in self._timers:
            timer.stop()
