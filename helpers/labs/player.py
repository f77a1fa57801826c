"""Buttons that play, pause and step through a process."""

from helpers.labs.controls import Action
from helpers.labs.lab import Lab
from helpers.language import _

FRAME = 1 / 30  # seconds between two frames of a film


class Player:
    """The buttons Play, Step back and Step.

    Parameters
    ----------
    lab : Lab
        Gets the buttons.
    forward, back : callable
        They make one move, and undo one.
    play : callable, optional
        Makes the moves of one frame while playing. The default is `forward`.
    """

    def __init__(self, lab: Lab, forward: Action, back: Action, play: Action | None = None) -> None:
        self._forward = forward
        self._back = back
        self._seconds = 1.0
        self._timer = lab.clock.timer(play or forward)
        self._play_button = lab.button(_("Play"), self._play_or_pause)
        self._play_button.button_style = "primary"
        self._back_button = lab.button(_("Step back"), self._step_back)
        self._step_button = lab.button(_("Step"), self._step)

    @property
    def is_playing(self) -> bool:
        """Whether the process moves on by itself."""
        return self._timer.is_running

    def pause(self) -> None:
        """Stop playing."""
        self._timer.stop()

    def show(self, seconds: float, can_go_back: bool, can_go_on: bool) -> None:
        """Bring the buttons up to date. Call this in every redraw.

        Parameters
        ----------
        seconds : float
            The time between two moves while playing.
        can_go_back, can_go_on : bool
            Whether there is a move to undo, and one to make.
        """
        self._seconds = seconds
        if self.is_playing and can_go_on:
            self._timer.start(seconds)
        else:
            self.pause()
        self._play_button.description = _("Pause") if self.is_playing else _("Play")
        self._play_button.disabled = not can_go_on
        self._step_button.disabled = not can_go_on
        self._back_button.disabled = not can_go_back

    def _play_or_pause(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self._timer.start(self._seconds)

    def _step(self) -> None:
        self.pause()
        if not self._step_button.disabled:  # a quick second click can overtake the disabling
            self._forward()

    def _step_back(self) -> None:
        self.pause()
        if not self._back_button.disabled:
            self._back()
