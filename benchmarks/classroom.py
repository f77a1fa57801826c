"""A class on one JupyterHub: `python -m benchmarks.classroom [--learners 25]`."""

import argparse
import json
import queue
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import nbformat
import numpy as np
import psutil
import websocket
from jupyter_client.session import Session
from playwright.sync_api import Page, sync_playwright

from benchmarks.hub import Hub, running_hub
from benchmarks.stopwatch import WATCH_PICTURES, touch_to_picture
from helpers.bundled import lessons
from tests.browser.jupyterlab import LiveLab, OpenNotebook, launch_browser

LESSON = lessons("de")[3]
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "device_scale_factor": 2}
SHOW_THE_PENGUINS = """
lab = [result for result in Out.values() if isinstance(result, labs.Lab)][1]
lab.answer({"type": "show", "scales": [1.5, 1.5]})
"""
SECONDS = 15  # of each stretch of slider moves


class Classmate:
    """A learner without a browser. Their kernel's messages take the same way through the hub."""

    def __init__(self, hub: Hub, name: str) -> None:
        hub.start_server(name)
        self.name = name
        self._hub = hub

    def run_lesson(self) -> float:
        """Return the seconds from opening the lesson to the end of Run All."""
        start = time.perf_counter()
        hub = self._hub
        kernel = hub.request(f"user/{self.name}/api/kernels", "POST")["id"]
        socket_url = hub.url.replace("http", "ws", 1)
        address = f"{socket_url}user/{self.name}/api/kernels/{kernel}/channels"
        self._socket = websocket.create_connection(
            address,
            header={"Authorization": f"token {hub.token}"},
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
        )
        self._replies = queue.Queue[dict[str, Any]]()
        threading.Thread(target=self._listen, daemon=True).start()
        for cell in nbformat.read(LESSON, 4).cells:
            if cell.cell_type == "code":
                self._run(cell.source)
        self._run(SHOW_THE_PENGUINS)
        return time.perf_counter() - start

    def move_slider(self, pause: float) -> float:
        """Move a slider every `pause` seconds, and return the pictures a second that came."""
        start = time.perf_counter()
        moves = 0
        time.sleep(np.random.default_rng().uniform(0, pause))
        while True:
            now = time.perf_counter()
            if now - start >= SECONDS:
                return moves / (now - start)
            moves += 1
            self._run(f"lab.widgets[3].value = {moves} % 300")
            next_move = now + pause
            time.sleep(max(0, next_move - time.perf_counter()))

    def _run(self, code: str) -> None:
        request = Session().msg("execute_request", {"code": code, "silent": False})
        request_id = uuid.uuid4().hex
        request["header"]["msg_id"] = request_id
        self._socket.send(json.dumps(request | {"channel": "shell"}, default=str))
        while True:
            reply = self._replies.get(timeout=120)
            if reply["msg_type"] == "error":
                raise RuntimeError(reply["content"])
            is_idle = reply["content"].get("execution_state") == "idle"
            if is_idle and reply["parent_header"].get("msg_id") == request_id:
                return

    def _listen(self) -> None:
        """Keep reading, since a server hangs up on a client that leaves its pings unanswered."""
        with suppress(websocket.WebSocketException, OSError):
            while True:
                received = self._socket.recv()
                if not received:
                    return
                if isinstance(received, str):  # a picture comes as bytes
                    self._replies.put(json.loads(received))


def log_in_and_open(page: Page, hub: Hub) -> LiveLab:
    """Follow the teacher's nbgitpuller link, run the lesson, and return its second lab."""
    link = {"repo": hub.handout, "branch": "main", "urlpath": f"lab/tree/lessons/{LESSON.name}"}
    page.goto(f"{hub.url}hub/user-redirect/git-pull?{urlencode(link)}")
    page.fill("#username_input", "tablet")
    page.fill("#password_input", hub.password)
    page.tap("#login_submit")
    notebook = OpenNotebook(page)
    notebook.command("application:toggle-left-area")
    notebook.run_all()
    return notebook.lab(1)


def time_slider(title: str, lab: LiveLab, is_over: Callable[[], bool]) -> None:
    psutil.cpu_percent()
    delays = []
    while not is_over():
        delays += touch_to_picture(lab.page, lab.root.locator(".widget-slider"))
    median, slow = np.quantile(delays, [0.5, 0.95])
    print(
        f"{title}: touch to picture {median:.0f} ms, 95 % within {slow:.0f} ms; "
        f"cores {psutil.cpu_percent():.0f} % busy",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=25, help="beside the one in the browser")
    parser.add_argument("--screenshot", type=Path, help="where to save the tablet's screen")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_hub(Path(scratch)) as hub,
        sync_playwright() as playwright,
        ThreadPoolExecutor(options.learners) as pool,
    ):
        page = launch_browser(playwright).new_page(**TABLET)
        page.add_init_script(WATCH_PICTURES)
        lab = log_in_and_open(page, hub)
        end = time.perf_counter() + SECONDS
        time_slider("Alone", lab, lambda: time.perf_counter() > end)
        if options.screenshot:
            page.screenshot(path=options.screenshot)
        classmates = [Classmate(hub, f"learner{number}") for number in range(options.learners)]

        def meanwhile(title: str, work: Callable[[Classmate], float]) -> list[float]:
            jobs = [pool.submit(work, classmate) for classmate in classmates]
            time_slider(title, lab, lambda: all(job.done() for job in jobs))
            return [job.result() for job in jobs]

        seconds = meanwhile(f"{len(classmates)} open lesson 3 and Run All", Classmate.run_lesson)
        print(f"  That took them {np.median(seconds):.0f} s, and the last {max(seconds):.0f} s.")
        for title, pause in (("All move a slider once a second", 1), ("All drag nonstop", 0)):
            rates = meanwhile(title, partial(Classmate.move_slider, pause=pause))
            print(f"  Each got {np.median(rates):.1f} pictures a second.")
        memories = [hub.memory(classmate.name) for classmate in classmates]
        whole, share = np.median(memories, axis=0)
        print(f"Memory per learner: {whole:.0f} MB, or {share:.0f} MB with the libraries shared.")


if __name__ == "__main__":
    main()
