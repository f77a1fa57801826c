"""Make a saved notebook read well without a kernel."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
LAB_MARK = "neuron_notebooks_lab"


def keep_only_stills(notebook: dict[str, Any]) -> None:
    """Drop each lab's live view, which would reopen as an error, and leave its still picture."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if output.get("metadata", {}).get(LAB_MARK):
                output["data"].pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_context: Any) -> None:
    """The same, in the form of Jupyter Server's `pre_save_hook`."""
    if model.get("type") == "notebook" and isinstance(model.get("content"), dict):
        keep_only_stills(model["content"])
