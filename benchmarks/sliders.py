"""All that a learner waits for, in real JupyterLab: `python -m benchmarks.sliders --help`."""

import argparse
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import repeat
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, sync_playwright

from benchmarks import controls, lessons
from benchmarks.stopwatch import WATCH_PICTURES, frames_a_second, key_to_picture
from helpers.bundled import NOTEBOOKS
from helpers.launcher.copying import copy_missing
from tests.browser.jupyterlab import LAUNCHER, Notebook, Server, launch_browser, running_server

PEERS = f"import sys; sys.path.append({str(Path(__file__).parent)!r}); import peer_scene\n"
SCENES = {
    "course": "from helpers import labs; labs.cost()",
    "bqplot": PEERS + "peer_scene.with_bqplot()",
    "ipympl": "%matplotlib widget\n" + PEERS + "peer_scene.with_ipympl()",
    "@interact": "%matplotlib inline\n" + PEERS + "peer_scene.with_interact()",
}
OWN = "neuron-notebooks"
SERVERS = {
    OWN: [*LAUNCHER, "."],
    "plain jupyter lab": [sys.executable, "-m", "jupyterlab", "--allow-root"],
}
RETINA = "%config InlineBackend.figure_format = 'retina'\n"
ROUNDS = 2
TO_AND_FRO = [*repeat("ArrowLeft", 4), *repeat("ArrowRight", 4)]


class Benchmark:
    """Every scene runs on both servers. The lessons run on the course's own."""

    def __init__(self, browser: Browser, servers: dict[str, Server], density: float) -> None:
        self._browser = browser
        self._servers = servers
        self._density = density
        self._best_delays: dict[str, float] = {}

    def compare_with_peers(self) -> None:
        cases = [(server, name) for server in self._servers for name in SCENES]
        rounds: dict[tuple[str, str], list[tuple[float, float]]] = {case: [] for case in cases}
        # Taking turns spreads the machine's changing load. Each is alone, as a lesson is.
        for case in cases + cases[::-1]:
            with self._scene(*case) as notebook:
                page = notebook.page
                slider = notebook.page.locator(".widget-slider").first
                for _round in range(ROUNDS):
                    slider.locator(".noUi-handle").focus()
                    delay = np.median([key_to_picture(page, key) for key in TO_AND_FRO])
                    rate = frames_a_second(page, seconds=2, drag=slider)
                    rounds[case].append((delay, rate))
                    page.wait_for_timeout(700)  # for the last picture of the drag
        results = {case: np.median(figures, axis=0) for case, figures in rounds.items()}
        our_delay, our_rate = results[OWN, "course"]
        for (server, name), (delay, rate) in results.items():
            # Of a peer's two servers, the quicker one counts, since it is the harder to beat.
            self._best_delays[name] = min(delay, self._best_delays.get(name, delay))
            print(
                f"{server:17} {name:10} {delay:5.0f} ms ({delay / our_delay:4.1f}x the course's)"
                f"  {rate:5.1f} frames/s (the course: {our_rate / rate:4.1f}x)",
                flush=True,
            )

    def time_lesson(self, path: Path) -> None:
        print(f"{path.stem:44} ms: median, worst, all done; times faster than @interact, ipympl")
        peer_delays = [self._best_delays["@interact"], self._best_delays["ipympl"]]
        copy_missing([path], self._servers[OWN].folder)
        with self._opened(OWN, path.name) as notebook:
            lab_count = path.read_text(encoding="utf-8").count("a still picture: run")
            for index in range(lab_count):
                lab = notebook.lab(index)
                print(" ", lab.root.locator(".nn-title").inner_text())
                for name, median, worst, done in controls.time_controls(lab):
                    ratios = [f"{delay / median:5.1f}x" for delay in peer_delays]
                    print(f"    {name:40} {median:5.0f} {worst:5.0f} {done:6.0f}", *ratios)
                rate = controls.playing_rate(lab)
                if rate is not None:
                    print(f"    {'Play':40} {rate:5.1f} frames/s")
            print(f"  peak after all this: {controls.peak_memory(notebook):.0f} MB", flush=True)

    @contextmanager
    def _scene(self, server: str, name: str) -> Iterator[Notebook]:
        code = SCENES[name]
        if self._density > 1:
            code = RETINA + code
        file = self._servers[server].write_notebook(f"{uuid.uuid4()}.ipynb", code)
        with self._opened(server, file) as notebook:
            notebook.page.wait_for_timeout(3000)
            yield notebook

    def _opened(self, server: str, name: str) -> closing[Notebook]:
        screen = {"viewport": {"width": 1366, "height": 900}, "device_scale_factor": self._density}
        page = self._browser.new_page(**screen)
        page.add_init_script(WATCH_PICTURES)
        notebook = Notebook(page, self._servers[server], name)
        notebook.run_all()
        return closing(notebook)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "time the controls of only these lessons, or of none, and leave out the run times"
    parser.add_argument("--lessons", nargs="*", type=int, help=about)
    parser.add_argument("--density", type=float, default=1, help="device pixels to a CSS pixel")
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as stack:
        servers = {}
        for name, command in SERVERS.items():
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            servers[name] = stack.enter_context(running_server(command, scratch, cwd=scratch))
        benchmark = Benchmark(launch_browser(playwright), servers, options.density)
        benchmark.compare_with_peers()
        for number, path in enumerate(sorted(NOTEBOOKS.glob("*.ipynb"))):
            if options.lessons is None or number in options.lessons:
                benchmark.time_lesson(path)
    if options.lessons is None:
        lessons.main()


if __name__ == "__main__":
    main()
