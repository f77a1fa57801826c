"""A lab: controls above pictures above a read-out, redrawn together."""

from collections.abc import Callable
from typing import Any

import ipywidgets
from markupsafe import Markup
from matplotlib.axes import Axes

from helpers.exercises.calling import LearnerError
from helpers.labs.algebra_threads import one_algebra_thread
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


class Lab(Controls):
    """An interactive experiment: controls above pictures above a read-out.

    Add controls and axes, and then give `draw` the function that updates the pictures. As the last
    line of a cell, the lab shows itself. docs/writing.md has an example.

    Parameters
    ----------
    title : str
        The heading above the controls.

    Attributes
    ----------
    on_reset : callable
        Assign an action to it that restores the state that is not in a control. The button Reset
        calls `on_reset()` after it has put the controls back.
    readout : Markup
        The text below the pictures.
    error : BaseException or None
        What the last update raised. The read-out shows it, too.
    clock : Clock
        Makes timers, for work that goes on over time.
    """

    _draw: Callable[[], str | None] | None = None  # None before `draw` and after `close`
    _updating = False

    def __init__(self, title: str) -> None:
        super().__init__(self._update)
        self.title = title
        self.readout = Markup()
        self.error: BaseException | None = None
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
        """Add a picture, and return its matplotlib `Axes`.

        Parameters
        ----------
        description : str
            The picture's alt text.
        width, height : int
            Its size in CSS pixels. Pictures stand in a row, and about 900 in all fit a laptop.
        **settings
            They go to matplotlib's `add_subplot`: `xlim`, `xlabel`, `title` and so on.
        """
        figure = new_figure(width, height)
        self.figure.painters.append(Painter(figure, description))
        axes: Axes = figure.add_subplot(**settings)
        return axes

    def grid(
        self, description: str, width: int, height: int, rows: int, columns: int
    ) -> list[Axes]:
        """Add one picture with several `Axes` that share their ticks, and return them row by row.

        Parameters
        ----------
        description : str
            The picture's alt text.
        width, height : int
            The size of the whole picture, in CSS pixels.
        rows, columns : int
            How many axes stand below each other, and how many side by side.
        """
        figure = new_figure(width, height)
        self.figure.painters.append(Painter(figure, description))
        return list(figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flat)

    def keep_last_two_together(self) -> None:
        """Let three pictures wrap after the first on a narrow screen, and not after the second."""
        self.widget.add_class("nn-pair-last")

    def on_pointer(self, axes: Axes, handler: Callable[[Pointer], object]) -> None:
        """Let a picture answer a press or a drag, by mouse, finger or keyboard.

        Parameters
        ----------
        axes : Axes
            A picture of this lab. A drag counts only if it begins inside the axes.
        handler : callable
            `handler(pointer)` is called for the press, and for each move of the drag, before the
            redraw. `pointer.position` is the place in the units of the axes, `pointer.pressed`
            tells the press from the drag, and `pointer.nearest(points)` finds the point under it.
        """
        all_axes = [painter.figure.axes[0] for painter in self.figure.painters]
        panel = all_axes.index(axes)
        self._pointer_handlers[panel] = handler
        self.figure.key_help[panel] = _("Arrows move, Enter clicks, Space holds and lets go.")

    def draw(self, function: Callable[[], str | None]) -> None:
        """Finish the lab: add the button Reset, and draw. This can be used as `@lab.draw`.

        Parameters
        ----------
        function : callable
            `function()` is called after every change. It updates the pictures, and returns the
            read-out, which is plain text unless it is a `markupsafe.Markup`.
        """
        if self._draw is None:
            self.button(_("Reset"), self._reset)
        self._control_box.children = self.widgets
        self._draw = function
        self._update(lambda: None)
        if self.error and not isinstance(self.error, LearnerError):
            raise self.error  # still in the cell, where a traceback helps the author

    def act(self, action: Action = lambda: None) -> None:
        """Run an action and redraw, for a change that comes from outside the lab.

        Parameters
        ----------
        action : callable, optional
            `action()` is called before the redraw. Without one, the lab only redraws.
        """
        self._update(action)

    def answer(self, request: dict[str, Any]) -> None:
        """Carry out a `request` of the browser, whose "type" is "show", "pointer" or "tick"."""
        actions: dict[str, Action] = {
            "show": lambda: self.figure.set_scales(request["scales"]),
            "pointer": lambda: self._point(request),
            "tick": self.clock.tick,
        }
        self._update(actions[request["type"]], request.get("id"))

    @property
    def is_closed(self) -> bool:
        """Whether the lab has been closed. It has no other attributes then."""
        return not vars(self)

    def close(self) -> None:
        """Close the lab's widgets, and free its memory. Running its cell again does this."""
        with DRAWING:
            if self.is_closed:
                return
            self._control_box.children = self.widgets
            for widget in list(widgets_under(self.widget)):
                widget.close()
            vars(self).clear()  # IPython keeps every result in Out, so the lab must let go itself

    def _update(self, action: Action, request_id: str | None = None) -> None:
        """Run the action, redraw, and send the browser one frame."""
        with DRAWING:
            if self._updating:  # an action has set a control: one redraw is on its way
                action()
                return
            if self._draw is None:
                return
            self._updating = True
            self.error = None
            pictures = {}
            try:
                with without_progress_bars(), one_algebra_thread():  # the read-out shows progress
                    action()
                    self.readout = Markup.escape(self._draw() or "")
                pictures = self.figure.pictures()
            except (Exception, KeyboardInterrupt) as error:
                # Left alone, it would reach only the log console, and the browser would wait on.
                self._report(error)
            finally:
                self._updating = False
            self.figure.send_frame(pictures, self.readout, self.clock.interval, request_id)

    def _report(self, error: BaseException) -> None:
        """Stop the clock, and show the error in the read-out."""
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
        """Pass a press or a drag on to the handler of its picture."""
        panel = request["panel"]
        axes = self.figure.painters[panel].figure.axes[0]
        pointer = Pointer.from_request(request, axes)
        if pointer.pressed:
            self._dragging = pointer.inside
        if self._dragging:
            self._pointer_handlers[panel](pointer)

    def _reset(self) -> None:
        self.clock.stop()
        self.reset_values()
        self.on_reset()

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the live widget, and a still picture for readers with no kernel."""
        if self._draw is None:
            raise ValueError(_("This lab is closed, or has no function marked with @lab.draw."))
        with DRAWING:
            images = self.figure.open_with(self.readout)
        caption = sentences(bold(self.title), _("(a still picture: run the cell to use the lab)"))
        still = Markup("<div>{}{}<div>{}</div></div>").format(caption, images, self.readout)
        bundle = {
            **self.widget._repr_mimebundle_(),
            "text/html": str(still),
            "text/plain": self.title,
        }
        metadata = {LAB_MARK: True}
        return bundle, metadata
