"""What the four labs share: controls that mirror the project, and messages for bad input."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
from markupsafe import Markup
from matplotlib.axes import Axes

from helpers.labs.controls import Action
from helpers.labs.lab import Lab
from helpers.labs.readout import problem, sentences
from helpers.language import N_, _
from helpers.lessons.l18_your_own_data.project import Project
from helpers.plots.style import fix_margins

# The controls that stand for the arguments of `read_table`.
CONTROL_NAMES = {
    "sheet": N_("sheet"),
    "separator": N_("separator"),
    "header": N_("first row has names"),
    "decimal": N_("decimal mark"),
    "missing": N_("marks of a gap"),
    "signal": N_("signal"),
    "background": N_("background"),
    "features": N_("use it"),
    "categories": N_("as categories"),
}


def problem_with_controls(message: str) -> Markup:
    """Return a `message` of the reader, with the controls for the arguments that it names."""
    arguments = dict.fromkeys(re.findall(r"\b([a-z]+)=", message))
    pairs = [f"{name}= → {_(CONTROL_NAMES[name])}" for name in arguments if name in CONTROL_NAMES]
    if not pairs:
        return problem(message)
    tip = _("In this lab, use the controls: {pairs}.").format(pairs="; ".join(pairs))
    return problem(f"{message} {tip}")


class Step(Lab):
    """One of the labs that share a `project`. Without one, it starts a project of its own."""

    def __init__(self, title: str, project: Project | None) -> None:
        if not isinstance(project, Project | None):
            raise ValueError(_("Give this lab a Project."))
        super().__init__(title)
        self.project = project or Project()
        self.message = Markup()  # about the last action
        self._mirroring = False
        self.project.join(self)

    def attempt(self, action: Action) -> None:
        """A learner's file may be refused. That is a message, and no failure of the lab."""
        self.message = Markup()
        try:
            action()
        except (ValueError, OSError) as error:
            self.message = problem(str(error))
        self.project.tell_others(self)

    def project_changed(self) -> None:
        """Redraw after another lab's action, which this lab's last message has not seen."""
        self.message = Markup()
        self.act()

    def bind(self, control: Any, change: Callable[[Any], object]) -> Any:
        """A control whose value lives elsewhere. `mirror` shows that value."""

        def changed(event: Any) -> None:
            if not self._mirroring:
                self.act(lambda: self.attempt(lambda: change(event.new)))

        control.observe(changed, "value")
        self.widgets.append(control)
        return control

    def menu(self, label: str, change: Callable[[Any], object]) -> Any:
        return self.bind(ipywidgets.Dropdown(description=label), change)

    def tick_box(self, label: str, change: Callable[[bool], object]) -> Any:
        return self.bind(ipywidgets.Checkbox(description=label, indent=False), change)

    def path_box(self, label: str, use: Callable[[str], object]) -> Any:
        """A box whose text goes to `use`, also if Enter is pressed again on the same text."""
        box = ipywidgets.Text(
            description=label, continuous_update=False, placeholder=_("and press Enter")
        )

        def submit() -> None:
            use(self.typed_path(box))

        box.on_msg(lambda *_event: self.act(lambda: self.attempt(submit)))
        return self.bind(box, lambda _text: submit())

    def typed_path(self, box: Any) -> str:
        """Windows puts quotes around a path that is copied."""
        return str(box.value).strip().strip('"')

    def mirror(
        self, control: Any, value: object, options: Mapping[str, object] | None = None
    ) -> None:
        self._mirroring = True
        try:
            if options is not None and tuple(options.items()) != control.options:
                control.options = tuple(options.items())
                control.index = None  # or an unchanged index would keep the old value
            if options is None:
                control.value = value
            else:
                control.index = list(options.values()).index(value) if options else None
                control.disabled = len(options) < 2
        finally:
            self._mirroring = False

    def canvas(
        self, description: str, width: int, height: int, left: int = 70, bottom: int = 46
    ) -> Axes:
        """Its margins are fixed, since its labels change with the table."""
        return fix_margins(self.axes(description, width, height), left, bottom)

    def waiting(self) -> str:
        if self.project.problem:
            return sentences(_("First mend the table's choices, in the first lab."))
        return sentences(_("There are no results for this table yet. Press Compare."))
