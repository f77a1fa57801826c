"""Make a saved notebook read well without a kernel."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
LAB_MARK = "neuron_notebooks_lab"  # in the metadata of a lab's output


def keep_only_stills(notebook: dict[str, Any]) -> None:
    """Drop each lab's live view from a `notebook`, and leave its still picture.

    Without its kernel, the live view would reopen as an error.
    """
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if output.get("metadata", {}).get(LAB_MARK):
                output["data"].pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_context: Any) -> None:
    """Keep only the stills of a notebook that is being saved. This is Jupyter's `pre_save_hook`.

    The `model` is Jupyter Server's description of the file, with its type and its content.
    """
    if model.get("type") == "notebook" and isinstance(model.get("content"), dict):
        keep_only_stills(model["content"])
