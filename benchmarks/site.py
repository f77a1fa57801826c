"""The site beside a stock JupyterLite: `python -m benchmarks.site PYODIDE_FOLDER`."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import nbformat
import numpy as np
import psutil
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.stopwatch import WATCH_PICTURES, frames_a_second, key_to_picture
from helpers.bundled import lessons
from helpers.teacher.site.build import build_site
from tests.browser.jupyterlab import QUIET_BROWSER, OpenNotebook, find_chromium
from tests.site.hosting import hosting
from tests.site.lesson_page import LessonPage

ROOT = Path(__file__).parents[1]
PURE_WHEELS = ["anywidget", "comm", "ipywidgets", "psygnal"]
INSTALL = f"""import piplite
await piplite.install(["numpy", "matplotlib", "markupsafe", "tqdm", "lazy-loader"])
await piplite.install("typing-extensions")
await piplite.install({[*PURE_WHEELS, "neuron-notebooks"]}, deps=False)"""
TEN_MEGABIT = 1.25e6  # bytes a second
LIVE_LAB = ".nn-figure[data-frames]"
TO_AND_FRO = ["ArrowLeft"] * 5 + ["ArrowRight"] * 5

Visit = Callable[[Page, str], None]


def build_stock(out: Path, pyodide: str, scratch: Path) -> None:
    """JupyterLite as its own command builds it, with lesson 1 and a cell that installs."""
    wheels = scratch / "pypi"
    next(WheelBuilder(str(ROOT)).build(directory=str(wheels), versions=["standard"]))
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", str(wheels)]
    subprocess.run([*pip, "--platform=any", "--only-binary=:all:", *PURE_WHEELS], check=True)
    lesson = nbformat.read(lessons("en")[1], 4)
    lesson.metadata.kernelspec.name = "python"
    lesson.cells.insert(0, nbformat.v4.new_code_cell(INSTALL))
    (scratch / "files").mkdir()
    nbformat.write(lesson, scratch / "files" / "lesson.ipynb")
    scene = (ROOT / "benchmarks" / "peer_scene.py").read_text(encoding="utf-8")
    lesson.cells[1:] = [nbformat.v4.new_code_cell(f"{scene}\nwith_interact()")]
    nbformat.write(lesson, scratch / "files" / "interact.ipynb")
    config = '{"jupyter-config-data": {"exposeAppInBrowser": true}}'
    (scratch / "jupyter-lite.json").write_text(config, encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--no-sourcemaps"]
    shutil.copytree(pyodide, scratch / "static" / "pyodide")
    options = ["--output-dir", str(out)]
    subprocess.run([*command, *options], cwd=scratch, check=True, stdout=subprocess.DEVNULL)


def visit_course(page: Page, url: str) -> None:
    page.goto(f"{url}course/run/en/01/")
    page.locator(LIVE_LAB).first.wait_for(state="attached")


def visit_stock(page: Page, url: str) -> None:
    """Run the cells down to the first lab, as soon as that is possible."""
    page.goto(f"{url}stock/lab/index.html?path=lesson.ipynb")
    notebook = OpenNotebook(page)
    page.set_default_timeout(240_000)
    page.evaluate(
        """() => {
          const notebook = jupyterapp.shell.currentWidget.content;
          const isLab = cell => cell.model.sharedModel.getSource().startsWith("labs.");
          const lab = notebook.widgets.findIndex(isLab);
          notebook.activeCellIndex = lab + 1;
          notebook.scrollToItem(lab);
        }"""
    )
    notebook.command("notebook:run-all-above")
    page.locator(LIVE_LAB).first.wait_for(state="attached")


def new_profile(playwright: Playwright, folder: str) -> BrowserContext:
    profile = playwright.chromium.launch_persistent_context(
        folder,
        executable_path=find_chromium(),
        args=QUIET_BROWSER,
        viewport={"width": 1280, "height": 900},
    )
    profile.set_default_timeout(240_000)
    profile.add_init_script(WATCH_PICTURES)
    return profile


def time_visits(playwright: Playwright, www: Path, visit: Visit, line: float | None) -> str:
    """A first visit, and on a fast line also a second one after the browser was closed."""
    results = []
    with hosting(www, True, line) as host, tempfile.TemporaryDirectory() as folder:
        for _visit in range(1 if line else 2):
            with new_profile(playwright, folder) as profile:
                page = profile.new_page()
                host.requests.clear()
                start = time.perf_counter()
                visit(page, host.url)
                seconds = time.perf_counter() - start
                megabytes = sum(size for _path, _status, size in host.requests) / 1e6
                results.append(f"{seconds:.1f} s, {megabytes:.1f} MB")
    return "; again ".join(results)


def time_slider(page: Page) -> str:
    slider = page.locator(".widget-slider").first
    slider.scroll_into_view_if_needed()
    page.wait_for_timeout(15_000)  # for the cells nearby, and for the copy that is kept offline
    slider.locator(".noUi-handle").focus()
    delay = np.median([key_to_picture(page, key) for key in TO_AND_FRO])
    return f"{delay:.0f} ms, {frames_a_second(page, 3, slider):.1f} frames a second"


def compare_sliders(playwright: Playwright, www: Path) -> None:
    with (
        hosting(www) as host,
        tempfile.TemporaryDirectory() as folder,
        new_profile(playwright, folder) as profile,
    ):
        with profile.new_page() as page:
            visit_course(page, host.url)
            print("Slider, the course:", time_slider(page), flush=True)
        with profile.new_page() as page:
            page.goto(f"{host.url}stock/lab/index.html?path=interact.ipynb")
            OpenNotebook(page).run_all()
            print("Slider, @interact:", time_slider(page), flush=True)


def tab_megabytes() -> float:
    """The private memory of the largest renderer process, which holds the page and its Python."""
    children = psutil.Process().children(recursive=True)
    tabs = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(tab.memory_full_info().uss for tab in tabs) / 1e6


def time_lesson(playwright: Playwright, url: str, number: int) -> None:
    with tempfile.TemporaryDirectory() as folder, new_profile(playwright, folder) as profile:
        page = profile.new_page()
        start = time.perf_counter()
        page.goto(f"{url}course/run/en/{number:02}/")
        page.locator(LIVE_LAB).first.wait_for(state="attached")
        first_lab = time.perf_counter() - start
        lesson = LessonPage(page.evaluate).wait_until_idle()
        lesson.click("run-all")
        lesson.wait_until_idle()
        whole = time.perf_counter() - start
        memory = tab_megabytes()
        print(f"Lesson {number}: {first_lab:.0f} s, all {whole:.0f} s, {memory:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyodide")
    parser.add_argument("--lessons", nargs="*", type=int, default=range(len(lessons("en"))))
    arguments = parser.parse_args()
    pyodide = str(Path(arguments.pyodide).resolve())
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        www = Path(scratch, "www")
        build_site(www / "course", pyodide=pyodide)
        build_stock(www / "stock", pyodide, Path(scratch, "stock"))
        # The first round fills the server's store of compressed files.
        for line in (None, None, TEN_MEGABIT):
            for name, visit in (("the course", visit_course), ("stock", visit_stock)):
                result = time_visits(playwright, www, visit, line)
                print(
                    f"To a live lab, {name}, {line or 'any'} bytes a second: {result}", flush=True
                )
        compare_sliders(playwright, www)
        with hosting(www) as host:
            for number in arguments.lessons:
                time_lesson(playwright, host.url, number)


if __name__ == "__main__":
    main()
