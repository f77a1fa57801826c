"""A lab: controls above pictures above a read-out, redrawn together."""

from collections.abc import Callable
from typing import Any

import ipywidgets
from markupsafe import Markup
from matplotlib.axes import Axes
from threadpoolctl import ThreadpoolController

from helpers.exercises.calling import LearnerError
from helpers.labs.clock import Clock
from helpers.labs.controls import Action, Controls
from helpers.labs.lifetime import close_with_cell, widgets_under
from helpers.labs.pointer import Pointer
from helpers.labs.readout import bold, problem, sentences
from helpers.language import _
from helpers.live.figure import LiveFigure
from helpers.live.painter import DRAWING, Painter
from helpers.plots.style import new_figure
from helpers.progress import without_progress_bars
from helpers.saving import LAB_MARK

# A lab's tables are small. More threads gain nothing, and their waiting takes the browser's core.
_ALGEBRA = ThreadpoolController()


class Lab(Controls):
    """Add controls and axes, then give `draw` the function that updates them.

    As the last line of a cell, the lab shows itself. docs/writing.md has an example.
    """

    _draw: Callable[[], str | None] | None = None  # None before `draw` and after `close`
    _updating = False

    def __init__(self, title: str) -> None:
        super().__init__(self._update)
        self.title = title
        self.readout = Markup()
        self.error: BaseException | None = None  # what the last update raised
        self.clock = Clock()
        self.on_reset: Action = lambda: None
        self.figure = LiveFigure()
        self.figure.on_msg(lambda _figure, request, _buffers: self.answer(request))
        self._pointer_handlers: dict[int, Callable[[Pointer], object]] = {}
        self._dragging = False
        heading = ipywidgets.Label(title).add_class("nn-title")
        self._control_box = ipywidgets.Box().add_class("nn-controls")
        self.widget = ipywidgets.VBox([heading, self._control_box, self.figure]).add_class("nn-lab")
        close_with_cell(self.close)

    def axes(self, description: str, width: int = 440, height: int = 340, **settings: Any) -> Axes:
        """A new picture. `description` is its alt text, and `settings` go to `add_subplot`."""
        figure = new_figure(width, height)
        self.figure.painters.append(Painter(figure, description))
        axes: Axes = figure.add_subplot(**settings)
        return axes

    def grid(
        self, description: str, width: int, height: int, rows: int, columns: int
    ) -> list[Axes]:
        """A new picture with several axes, which share their ticks."""
        figure = new_figure(width, height)
        self.figure.painters.append(Painter(figure, description))
        return list(figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flat)

    def keep_last_two_together(self) -> None:
        """On a narrow screen, three pictures then wrap after the first, not after the second."""
        self.widget.add_class("nn-pair-last")

    def on_pointer(self, axes: Axes, handler: Callable[[Pointer], object]) -> None:
        """Call `handler` for a press inside the axes, and for the drag that follows it."""
        panel = [painter.figure.axes[0] for painter in self.figure.painters].index(axes)
        self._pointer_handlers[panel] = handler
        self.figure.key_help[panel] = _("Arrows move, Enter clicks, Space holds and lets go.")

    def draw(self, function: Callable[[], str | None]) -> None:
        """Finish the lab. `function` updates the pictures, and returns the read-out's text."""
        if self._draw is None:
            self.button(_("Reset"), self._reset)
        self._control_box.children = self.widgets
        self._draw = function
        self._update(lambda: None)
        if self.error and not isinstance(self.error, LearnerError):
            raise self.error  # still in the cell, where a traceback helps the author

    def act(self, action: Action = lambda: None) -> None:
        """Run `action`, and then redraw."""
        self._update(action)

    def answer(self, request: dict[str, Any]) -> None:
        """Carry out a request of the browser."""
        actions: dict[str, Action] = {
            "show": lambda: self.figure.set_scales(request["scales"]),
            "pointer": lambda: self._point(request),
            "tick": self.clock.tick,
        }
        self._update(actions[request["type"]], request.get("id"))

    def close(self) -> None:
        with DRAWING:
            if vars(self):
                self._control_box.children = self.widgets
                for widget in list(widgets_under(self.widget)):
                    widget.close()
            vars(self).clear()  # IPython keeps every result in Out, so the lab must let go itself

    def _update(self, action: Action, answers: str | None = None) -> None:
        with DRAWING:
            if self._updating:  # an action has set a control: one redraw is on its way
                action()
                return
            if self._draw is None:
                return
            self._updating, self.error, pictures = True, None, {}
            try:
                with (
                    without_progress_bars(),
                    _ALGEBRA.limit(limits=1),
                ):  # progress is in the read-out
                    action()
                    self.readout = Markup.escape(self._draw() or "")
                pictures = self.figure.pictures()
            except (Exception, KeyboardInterrupt) as error:
                # Left alone, it would reach only the log console, and the browser would wait on.
                self._report(error)
            finally:
                self._updating = False
            self.figure.send_frame(pictures, self.readout, self.clock.interval, answers)

    def _report(self, error: BaseException) -> None:
        self.error = error
        self.clock.stop()
        if isinstance(error, LearnerError):
            self.readout = problem(str(error))
        elif isinstance(error, KeyboardInterrupt):
            self.readout = problem(_("The lab was interrupted. Use any control to go on."))
        else:
            message = _("This lab ran into an error. Press Reset, or run its cell again. {error}")
            self.readout = problem(message.format(error=f"{type(error).__name__}: {error}"))

    def _point(self, request: dict[str, Any]) -> None:
        panel = request["panel"]
        pointer = Pointer.from_request(request, self.figure.painters[panel].figure.axes[0])
        if pointer.pressed:
            self._dragging = pointer.inside
        if self._dragging:
            self._pointer_handlers[panel](pointer)

    def _reset(self) -> None:
        self.clock.stop()
        self.reset_values()
        self.on_reset()

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget, and a still picture for readers with no kernel."""
        if self._draw is None:
            raise ValueError(_("This lab is closed, or has no function marked with @lab.draw."))
        with DRAWING:
            images = self.figure.open_with(self.readout)
        caption = sentences(bold(self.title), _("(a still picture: run the cell to use the lab)"))
        still = Markup("<div>{}{}<div>{}</div></div>").format(caption, images, self.readout)
        bundle = {**self.widget._repr_mimebundle_(), "text/html": str(still)}
        return {**bundle, "text/plain": self.title}, {LAB_MARK: True}
