"""A button that draws again."""

from helpers.labs.lab import Lab


class SeedButton:
    """`value` counts the presses. It takes the lab's `on_reset`."""

    def __init__(self, lab: Lab, label: str) -> None:
        self.value = 0
        lab.button(label, lambda: setattr(self, "value", self.value + 1))
        lab.on_reset = lambda: setattr(self, "value", 0)
