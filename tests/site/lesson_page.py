"""Use a lesson's page in any browser, through JavaScript alone."""

import html
import os
import re
import time

import nbformat
import pytest

from helpers.bundled import lessons

PATIENCE = 600  # seconds; the longest lesson takes minutes on a slow machine
NOTEBOOK = "[...jupyterapp.shell.widgets('main')][0].content"
# Changes a lab's first slider or menu, or presses its first button.
MOVE_A_CONTROL = """(lab => {
  lab.scrollIntoView();
  const handle = lab.querySelector(".widget-slider:not([disabled]) .noUi-handle");
  const menu = lab.querySelector("select:not(:disabled)");
  if (handle) {
    const [now, most] = ["now", "max"].map(end => +handle.getAttribute(`aria-value${end}`));
    const key = now < most ? "ArrowRight" : "Home";
    handle.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  } else if (menu) {
    menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
    menu.dispatchEvent(new Event("change", {bubbles: true}));
  } else {
    lab.querySelector("input[type=checkbox], button").click();
  }
})"""
VIEW = """(lab => lab.querySelector(".nn-readout").textContent
  + [...lab.querySelectorAll("canvas")].map(canvas => canvas.toDataURL()).join())"""


def missing(reason):
    (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)


def stored_cells(number, language="en"):
    cells = nbformat.read(lessons(language)[number], 4).cells
    return [cell for cell in cells if cell.cell_type == "code"]


def words_of(outputs):
    """What a cell has shown, without its pictures, timings and progress bars."""
    words = []
    for output in outputs:
        assert output["output_type"] != "error", output
        assert output.get("name") != "stderr", output
        data = output.get("data", {})
        text = "".join(output.get("text") or data.get("text/html") or data.get("text/plain", ""))
        text = html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]+>", " ", text))
        words += re.sub(r"\d+ ms\b|[^\n]*\r", "", text).split()
    return " ".join(words)


class LessonPage:
    """`evaluate` returns the value of a JavaScript expression."""

    def __init__(self, evaluate):
        self.evaluate = evaluate

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, f"{condition}; notices: {self.notices()}"
            time.sleep(0.2)

    def wait_until_idle(self):
        self.wait_for("document.body?.dataset.ready && document.body.dataset.busy === 'false'")
        return self

    def notices(self):
        return self.evaluate("document.getElementById('nn-notices').innerText")

    def click(self, name):
        self.evaluate(f"document.getElementById('nn-{name}').click()")

    def cells(self):
        return self.evaluate(f"{NOTEBOOK}.model.toJSON().cells")

    def sources(self):
        return ["".join(cell["source"]) for cell in self.cells()]

    def cell(self, start):
        """The JavaScript for the first cell whose source begins with `start`."""
        test = f"cell.model.sharedModel.getSource().startsWith({start!r})"
        return f"{NOTEBOOK}.widgets.find(cell => {test})"

    def write(self, start, source):
        self.evaluate(f"{self.cell(start)}.model.sharedModel.setSource({source!r})")

    def run(self, start):
        self.evaluate(f"{self.cell(start)}.node.querySelector('.nn-run-cell').click()")

    def output(self, start):
        return words_of(self.evaluate(f"{self.cell(start)}.model.outputs.toJSON()"))

    def check_whole_lesson(self, number, language="en"):
        """Run all cells, compare them with the stored ones, and move a control of every lab."""
        self.wait_until_idle()
        self.click("run-all")
        self.wait_until_idle()
        shown = {cell["id"]: cell for cell in self.cells()}
        stored = stored_cells(number, language)
        assert all(shown[cell.id]["execution_count"] for cell in stored)
        results = {cell.id: words_of(shown[cell.id]["outputs"]) for cell in stored}
        count = sum("neuron_notebooks_lab" in str(cell.outputs) for cell in stored)
        self.wait_for(f"document.querySelectorAll('.nn-lab').length === {count}")
        for index in reversed(range(count)):  # lesson 18's first lab would empty the later ones
            self.move_a_control(f"document.querySelectorAll('.nn-lab')[{index}]")
        assert self.notices() == ""
        assert results == {cell.id: words_of(cell.outputs) for cell in stored}

    def move_a_control(self, lab):
        self.evaluate(f"{lab}.scrollIntoView()")
        self.wait_for(f"{lab}.querySelector('.nn-figure[data-frames]')")
        self.evaluate(f"void (window.viewBefore = {VIEW}({lab}))")
        self.evaluate(f"{MOVE_A_CONTROL}({lab})")
        self.wait_for(f"{VIEW}({lab}) !== viewBefore")
        assert "ran into an error" not in self.evaluate(f"{lab}.textContent")
        # Reset ends any long work that the move has begun.
        self.evaluate(f"[...{lab}.querySelectorAll('.nn-controls > button')].at(-1).click()")


def opened(device, address):
    """Return Playwright's page, and the lesson in it once it is ready."""
    page = device.new_page()
    page.goto(address)
    return page, LessonPage(page.evaluate).wait_until_idle()
