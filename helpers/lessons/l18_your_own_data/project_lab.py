"""The base of the four labs: controls that change the project, and messages for bad input."""

import re
from collections.abc import Callable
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
    arguments = dict.fromkeys(re.findall(r"\b([a-z]+)=", message))  # each once, and in order
    pairs = [f"{name}= → {_(CONTROL_NAMES[name])}" for name in arguments if name in CONTROL_NAMES]
    if not pairs:
        return problem(message)
    tip = _("In this lab, use the controls: {pairs}.").format(pairs="; ".join(pairs))
    return problem(f"{message} {tip}")


def typed_path(box: ipywidgets.Text) -> str:
    """Return the path in a text `box`, without the quotes that Windows adds to a copied one."""
    return str(box.value).strip().strip('"')


class ProjectLab(Lab):
    """One of the labs that share a project.

    The project holds the state, and not the controls. So a control passes its new value on to the
    project, and in each redraw, the lab lets it `follow` the project.

    Parameters
    ----------
    title : str
        The heading above the controls.
    project : Project or None
        Without one, the lab starts a project of its own.

    Attributes
    ----------
    message : Markup
        What the read-out says about the last action.
    """

    def __init__(self, title: str, project: Project | None) -> None:
        if not isinstance(project, Project | None):
            raise ValueError(_("Give this lab a Project."))
        super().__init__(title)
        self.project = project or Project()
        self.message = Markup()
        self.project.add_lab(self)

    def attempt(self, action: Action) -> None:
        """Run an `action` of the learner's, and redraw the project's other labs.

        If a file is refused, that becomes the `message`, and is no failure of the lab.
        """
        self.message = Markup()
        try:
            action()
        except (ValueError, OSError) as error:
            self.message = problem(str(error))
        self.project.notify_other_labs(self)

    def project_changed(self) -> None:
        """Redraw after another lab's action, which makes this lab's message out of date."""
        self.message = Markup()
        self.act()

    def add_control(self, control: Any, use: Callable[[Any], object]) -> Any:
        """Add and return a `control` whose new values go to `use`. Reset leaves it alone."""
        self.widgets.append(control)
        self.on_change(control, lambda: self.attempt(lambda: use(control.value)))
        return control

    def add_menu(self, label: str, use: Callable[[Any], object]) -> Any:
        """Add and return a menu with this `label` for `use`. It gets its entries from `follow`."""
        return self.add_control(ipywidgets.Dropdown(description=label), use)

    def add_check_box(self, label: str, use: Callable[[bool], object]) -> Any:
        """Add and return a check box with this `label`, whose new values go to `use`."""
        return self.add_control(ipywidgets.Checkbox(description=label, indent=False), use)

    def add_path_box(self, label: str, use: Callable[[str], object]) -> Any:
        """Add and return a text box with this `label`. At every Enter, its path goes to `use`."""
        box = ipywidgets.Text(
            description=label, continuous_update=False, placeholder=_("and press Enter")
        )

        def submit() -> None:
            use(typed_path(box))

        # Enter on the same text changes no value, but it does send a message.
        box.on_msg(lambda *_message: self.act(lambda: self.attempt(submit)))
        return self.add_control(box, lambda _text: submit())

    def add_button(self, label: str, action: Action) -> Any:
        """Add and return a button with this `label`, which attempts the `action`."""
        return self.button(label, lambda: self.attempt(action))

    def fixed_axes(
        self, description: str, width: int, height: int, left: int = 70, bottom: int = 46
    ) -> Axes:
        """Add a picture with fixed margins, for labels that change with the table.

        Parameters
        ----------
        description : str
            The picture's alt text.
        width, height : int
            Its size in CSS pixels.
        left, bottom : int
            The room for the labels, in CSS pixels.
        """
        return fix_margins(self.axes(description, width, height), left, bottom)

    def why_no_results(self) -> Markup:
        """Return what the learner must do before there are results to show."""
        if self.project.problem:
            return sentences(_("First mend the table's choices, in the first lab."))
        return sentences(_("There are no results for this table yet. Press Compare."))
