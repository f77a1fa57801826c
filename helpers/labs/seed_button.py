"""A button that asks for new random numbers."""

from helpers.labs.lab import Lab


class SeedButton:
    """A button that gives the lab another random seed at every press.

    Parameters
    ----------
    lab : Lab
        Gets the button. Its `on_reset` is replaced, so that Reset brings back the first seed.
    label : str
        The words on the button.

    Attributes
    ----------
    value : int
        The seed, which is the number of presses so far.
    """

    def __init__(self, lab: Lab, label: str) -> None:
        self.value = 0
        lab.button(label, self._next_seed)
        lab.on_reset = self._first_seed

    def _next_seed(self) -> None:
        self.value += 1

    def _first_seed(self) -> None:
        self.value = 0
