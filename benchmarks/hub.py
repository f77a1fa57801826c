"""A JupyterHub on loopback, set up as docs/classroom.md says. Each learner gets a real server."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from tests.browser.jupyterlab import LAUNCHER, free_port

ROOT = Path(__file__).parents[1]


class Hub:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.url = f"http://127.0.0.1:{free_port()}/"
        self.password = secrets.token_hex(16)
        self.token = secrets.token_hex(16)
        self.handout = scratch / "lessons"

    def request(self, path: str, method: str = "GET") -> Any:
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(self.url + path, headers=headers, method=method)
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with without_proxy.open(request) as reply:
            return json.loads(reply.read() or "null")

    def start_server(self, learner: str) -> None:
        self.request(f"hub/api/users/{learner}", "POST")
        self.request(f"hub/api/users/{learner}/server", "POST")
        while not self.request(f"hub/api/users/{learner}")["servers"][""]["ready"]:
            time.sleep(0.5)

    def memory(self, learner: str) -> tuple[float, float]:
        """Return a learner's MB: with the shared libraries in full, and with a share of them."""
        own = [
            process.memory_full_info()
            for process in psutil.Process().children(recursive=True)
            if process.is_running() and process.environ().get("JUPYTERHUB_USER") == learner
        ]
        whole = sum(part.rss for part in own) / 1e6
        share = sum(part.pss for part in own) / 1e6
        return whole, share

    def settings(self) -> dict[str, Any]:
        """Return settings with no real accounts, which suit a trial on this computer only."""
        scopes = ["admin:users", "admin:servers", "access:servers"]
        return {
            "JupyterHub": {
                "bind_url": self.url,
                "hub_bind_url": f"http://127.0.0.1:{free_port()}",
                "authenticator_class": "dummy",
                "spawner_class": "simple",
                "services": [{"name": "benchmark", "api_token": self.token}],
                "load_roles": [{"name": "benchmark", "scopes": scopes, "services": ["benchmark"]}],
            },
            "ConfigurableHTTPProxy": {
                "command": [str(ROOT / "node_modules/.bin/configurable-http-proxy")],
                "api_url": f"http://127.0.0.1:{free_port()}",
            },
            "DummyAuthenticator": {"password": self.password, "allow_all": True},
            "SimpleLocalProcessSpawner": {"home_dir_template": f"{self.scratch}/{{username}}"},
            "Spawner": {
                "cmd": [str(Path(sys.executable).with_name("jupyterhub-singleuser"))],
                "args": ["--allow-root", "--LabApp.expose_app_in_browser=True"],
                "http_timeout": 120,
                "environment": {
                    "JUPYTER_CONFIG_PATH": str(ROOT / ".binder"),
                    "OPENBLAS_NUM_THREADS": "1",
                },
            },
        }


@contextmanager
def running_hub(scratch: Path) -> Iterator[Hub]:
    if not shutil.which("configurable-http-proxy", path=ROOT / "node_modules/.bin"):
        sys.exit("The hub needs its proxy. Run `npm install` in the checkout.")
    hub = Hub(scratch)
    _publish_lessons(hub.handout)
    (scratch / "hub.json").write_text(json.dumps(hub.settings()))
    environment = os.environ | {"HOME": str(scratch)}
    log = scratch / "hub.log"
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterhub", "--config", "hub.json"]
        process = subprocess.Popen(
            command, cwd=scratch, env=environment, stdout=output, stderr=output
        )
    try:
        while "JupyterHub is now running" not in log.read_text():
            if process.poll() is not None:
                raise RuntimeError(f"JupyterHub did not start:\n{log.read_text()}")
            time.sleep(0.5)
        yield hub
    finally:
        process.terminate()
        process.wait(120)


def _publish_lessons(folder: Path) -> None:
    """Make the teacher's repository, for nbgitpuller."""
    subprocess.run([*LAUNCHER, folder, "--language", "de", "--copy-only"], check=True)
    git = ["git", "-C", folder, "-c", "user.name=Teacher", "-c", "user.email=teacher@example.org"]
    for words in ("init -q -b main", "add .", "commit -q -m Lessons"):
        subprocess.run([*git, *words.split()], check=True)
