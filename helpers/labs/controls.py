"""A lab's controls: each is labelled, redraws the lab, and can be reset."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
import numpy as np

Action = Callable[[], object]

_SLIDERS = (ipywidgets.IntSlider, ipywidgets.FloatSlider, ipywidgets.FloatLogSlider)
# Stands for any value while `follow` is at work: a menu passes through several on the way.
_BEING_SET = object()


class Controls:
    """The part of a `Lab` that makes its sliders, check boxes, menus and buttons.

    They appear in the order in which they are made. Read a control's state from its `.value`.

    Parameters
    ----------
    act : callable
        Takes an action, runs it, and then redraws.

    Attributes
    ----------
    widgets : list of Widget
        The controls and the headings of their rows, in order.
    """

    def __init__(self, act: Callable[[Action], None]) -> None:
        self._act = act
        self._first_values: dict[ipywidgets.Widget, Any] = {}
        self._followed_values: dict[ipywidgets.Widget, Any] = {}
        self.widgets: list[ipywidgets.Widget] = []

    def slider(self, label: str, low: float, high: float, value: float, step: float = 0.05) -> Any:
        """Add a slider, and return it.

        Parameters
        ----------
        label : str
            The words beside the slider.
        low, high : float
            Its two ends.
        value : float
            Its value at the start, and after Reset.
        step : float or int
            The distance between two positions. If it is an `int`, the values are whole numbers.
        """
        kind = ipywidgets.IntSlider if isinstance(step, int) else ipywidgets.FloatSlider
        return self._watch(kind(value, min=low, max=high, step=step, description=label))

    def log_slider(self, label: str, low: float, high: float, value: float, steps: int = 20) -> Any:
        """Add a slider on which each factor of ten takes the same length, and return it.

        Parameters
        ----------
        label : str
            The words beside the slider.
        low, high : float
            Its two ends, above 0. Each goes to the nearest step.
        value : float
            Its value at the start, and after Reset. It goes to the nearest step, too.
        steps : int
            The number of steps to each factor of ten.
        """
        # The browser would move a value that lies between two steps.
        exponents = np.round(steps * np.log10([low, high, value])) / steps
        low_exponent, high_exponent, start_exponent = exponents.tolist()
        slider = ipywidgets.FloatLogSlider(
            10**start_exponent,
            min=low_exponent,
            max=high_exponent,
            step=1 / steps,
            description=label,
            readout_format=_log_number_format(low, steps),
        )
        return self._watch(slider)

    def switch(self, label: str, value: bool = False) -> Any:
        """Add a check box, and return it.

        Parameters
        ----------
        label : str
            The words beside the box.
        value : bool
            Whether it is ticked at the start, and after Reset.
        """
        return self._watch(ipywidgets.Checkbox(value, description=label, indent=False))

    def choice(self, label: str, options: Mapping[str, object], value: object = None) -> Any:
        """Add a menu, and return it.

        Parameters
        ----------
        label : str
            The words beside the menu.
        options : dict
            Maps the words of each entry to the value that the menu then has.
        value : object, optional
            Its value at the start, and after Reset. The default is that of the first entry.
        """
        start = {} if value is None else {"value": value}
        menu = ipywidgets.Dropdown(options=list(options.items()), description=label, **start)
        return self._watch(menu)

    def button(self, label: str, action: Action) -> Any:
        """Add a button, and return it.

        Parameters
        ----------
        label : str
            The words on the button.
        action : callable
            A press calls `action()`, and the lab redraws after that.
        """
        button = ipywidgets.Button(description=label)
        button.on_click(lambda _button: self._act(action))
        self.widgets.append(button)
        return button

    def new_row(self, heading: str = "") -> None:
        """Start a new row for the controls that follow.

        Parameters
        ----------
        heading : str, optional
            The words at the start of the row.
        """
        self.widgets.append(ipywidgets.Label().add_class("nn-break"))
        if heading:
            self.widgets.append(ipywidgets.Label(heading).add_class("nn-heading"))

    def on_change(self, control: ipywidgets.Widget, action: Action) -> None:
        """Run an action whenever a control's value changes, for work that only this control needs.

        Parameters
        ----------
        control : Widget
            A control of this lab. A value that `follow` gives it does not count as a change.
        action : callable
            `action()` is called before the redraw.
        """

        def act_if_moved(_change: object) -> None:
            if not self._shows_followed_value(control):
                self._followed_values.pop(control, None)  # going back to it will be a move, too
                self._act(action)

        if control in self._first_values:
            control.unobserve(self._redraw, "value")  # or the lab would redraw twice
        control.observe(act_if_moved, "value")

    def follow(self, control: Any, value: Any, options: Mapping[str, object] | None = None) -> None:
        """Let a control show a value that something else sets, without running its `on_change`.

        Call this in the lab's `draw` function.

        Parameters
        ----------
        control : Widget
            A slider, or any other control that has a value.
        value : object
            The value to show. A slider goes to the nearest step between its ends.
        options : dict, optional
            New entries for a menu, as in `choice`. With fewer than two, the menu is disabled.
        """
        self._followed_values[control] = _BEING_SET
        try:
            if options is not None:
                _fill_menu(control, options, value)
            elif isinstance(control, _SLIDERS):
                control.value = _nearest_step(control, value)
            else:
                control.value = value
        finally:
            self._followed_values[control] = control.value

    def reset_values(self) -> None:
        """Put every slider, check box and menu back to its value at the start."""
        for control, value in self._first_values.items():
            control.value = value

    def _watch(self, control: ipywidgets.Widget) -> Any:
        """Add a control that redraws the lab, and that Reset puts back."""
        control.observe(self._redraw, "value")
        self._first_values[control] = control.value
        self.widgets.append(control)
        return control

    def _shows_followed_value(self, control: ipywidgets.Widget) -> bool:
        """Return whether the control's value comes from `follow`, and not from the learner."""
        if control not in self._followed_values:
            return False
        followed = self._followed_values[control]
        if followed is _BEING_SET:
            return True
        if isinstance(control, _SLIDERS):
            # The browser later sends a slider's value back, rounded in its own way.
            return math.isclose(control.value, followed, rel_tol=1e-6, abs_tol=1e-9)
        return bool(control.value == followed)

    def _redraw(self, _change: object) -> None:
        self._act(lambda: None)


def _log_number_format(low: float, steps: int) -> str:
    """Return d3's format for the number beside a logarithmic slider."""
    if low >= 0.001:
        return ".2r"
    # Many zeros would take too much room, so small numbers get an exponent.
    return ".1e" if steps > 1 else ".0e"


def _nearest_step(slider: Any, value: float) -> float:
    """Return the value that is nearest to `value` among those that the slider can take."""
    is_log = isinstance(slider, ipywidgets.FloatLogSlider)  # its min, max and step are exponents
    position = np.clip(np.log10(value) if is_log else value, slider.min, slider.max)
    steps = round((position - slider.min) / slider.step)
    nearest: float = round(slider.min + steps * slider.step, 12)
    return 10**nearest if is_log else nearest


def _fill_menu(menu: Any, options: Mapping[str, object], value: object) -> None:
    """Give the menu these options, and select the one that has this value."""
    entries = tuple(options.items())
    if entries != menu.options:
        menu.options = entries
        menu.index = None  # or an unchanged index would keep the old value
    menu.index = list(options.values()).index(value) if options else None
    menu.disabled = len(options) < 2
