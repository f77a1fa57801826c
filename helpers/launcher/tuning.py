"""The server's settings that labs gain from. The launcher uses them, and a JupyterHub can."""

import os
from typing import Any

from jupyter_core.paths import jupyter_runtime_dir

LONGEST_FOLDER = 56  # bytes: a socket's path has at most 107, and Jupyter adds 50

TUNING: dict[str, Any] = {
    "ServerApp.kernel_websocket_connection_class": f"{__package__}.connection.PromptConnection",
    "ContentsManager.pre_save_hook": "helpers.saving.before_save",
    # An upload travels as one message, and a larger one than this would cut the connection.
    "ServerApp.tornado_settings": {"websocket_max_message_size": 2**30},
}


def tune(c: Any) -> None:
    """Add the course's settings to `c`, the configuration in a jupyter_server_config.py."""
    for name, value in TUNING.items():
        section, setting = name.split(".")
        c[section][setting] = value
    # When a class starts its kernels at once, two may pick the same TCP port, and one then hangs.
    # Sockets in the file system cannot collide in this way.
    if os.name == "posix" and len(os.fsencode(jupyter_runtime_dir())) <= LONGEST_FOLDER:
        c.KernelManager.transport = "ipc"
