"""A slider through a finished run, with a button that plays it."""

from helpers.labs.lab import Lab
from helpers.labs.player import FRAME
from helpers.language import _

SPEED_UP_EVERY = 25  # steps


class Timeline:
    """A `slider`, and a button Replay that moves it from 0 to its end.

    Parameters
    ----------
    lab : Lab
        Gets the two controls.
    label : str
        The slider's label.
    last, value : int
        The slider's end, and its value at the start.
    seconds : float
        The time between two moves while playing.
    speeds_up : bool
        Whether the moves grow longer, for a run in which most happens early.
    """

    def __init__(
        self,
        lab: Lab,
        label: str,
        last: int,
        value: int,
        seconds: float = FRAME,
        speeds_up: bool = False,
    ) -> None:
        self._seconds = seconds
        self._speeds_up = speeds_up
        self._paused_at: int | None = None
        self._timer = lab.clock.timer(self._advance)
        self.slider = lab.slider(label, 0, last, value, step=1)
        self._button = lab.button(_("Replay"), self._play_or_pause)
        self._button.button_style = "primary"

    def show(self) -> int:
        """Bring the button up to date, and return the slider's value. Call this in every redraw."""
        now: int = self.slider.value
        if now == self.slider.max:
            self._timer.stop()
        if now != self._paused_at:
            self._paused_at = None
        if self._timer.is_running:
            self._button.description = _("Pause")
        else:
            self._button.description = _("Replay") if self._paused_at is None else _("Play")
        return now

    def _advance(self) -> None:
        extra = self.slider.value // SPEED_UP_EVERY if self._speeds_up else 0
        self.slider.value += 1 + extra

    def _play_or_pause(self) -> None:
        if self._timer.is_running:
            self._timer.stop()
            self._paused_at = self.slider.value
            return
        if self._paused_at is None:
            self.slider.value = 0
        self._timer.start(self._seconds)
