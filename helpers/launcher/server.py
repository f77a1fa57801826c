"""Start JupyterLab for the course."""

import os
from pathlib import Path

from jupyterlab.labapp import LabApp

from helpers.launcher.tuning import TUNING


def jupyter_arguments(first_lesson: Path, options: list[str]) -> list[str]:
    """Return the command line for JupyterLab: the course's settings, and the user's options.

    Parameters
    ----------
    first_lesson : Path
        The notebook to open. Its folder is the one that JupyterLab shows.
    options : list of str
        The user's options. Each replaces the course's setting of the same name.
    """
    settings = {
        "ServerApp.root_dir": first_lesson.parent,
        "ServerApp.ip": "127.0.0.1",
        "LabApp.default_url": f"/lab/tree/{first_lesson.name}",
        **TUNING,
        # The course needs no network, so JupyterLab need not ask for news or updates.
        "LabApp.app_settings_dir": Path(__file__).parent / "settings",
    }
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings["ServerApp.allow_root"] = True
    # Jupyter refuses a setting that is given twice.
    given = {_setting_of(option) for option in options if option.startswith("-")}
    own_options = [f"--{name}={value}" for name, value in settings.items() if name not in given]
    return own_options + options


def _setting_of(option: str) -> str:
    """Return the full name of an option's setting, such as ServerApp.port for `--port=9000`."""
    name, _equals, _value = option.lstrip("-").partition("=")
    return str(LabApp.aliases.get(name, name))


def takes_a_value(option: str) -> bool:
    """Return whether the next word belongs to this `option` of JupyterLab, as in `--port 9000`."""
    if not option.startswith("-") or "=" in option:
        return False
    name = option.lstrip("-")
    is_full_name = "." in name  # such as ServerApp.port
    return is_full_name or name in LabApp.aliases


def open_jupyterlab(first_lesson: Path, options: list[str]) -> None:
    """Run JupyterLab with the user's `options` until it is stopped, and open the `first_lesson`."""
    LabApp.launch_instance(jupyter_arguments(first_lesson, options))
