"""Time every control of every lab of a lesson, where it stands in that lesson."""

import statistics
from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import Locator

from benchmarks.lessons import PEAK_MB
from benchmarks.stopwatch import frames_a_second, key_to_picture
from tests.browser.jupyterlab import LiveLab, Notebook

PRESSES = 5
LONG_WORK = 500  # after work of so many ms, a control is pressed only twice
CONTROLS = ".noUi-handle, input[type=checkbox], select, button.widget-button, .nn-touchable"
# Its name, and keys that lead to new values for as long as possible, since labs keep old results.
DESCRIBE = """(control, presses) => {
  const owner = control.closest(".widget-inline-hbox") ?? control;
  const name = owner.innerText.trim().split("\\n")[0];
  if (control.disabled || control.closest("[disabled]")) return [name, []];
  const walk = (at, last, less, more) => {
    let step = at > last / 2 ? -1 : 1;
    return Array.from({length: presses}, () => {
      if (at + step < 0 || at + step > last) step = -step;
      at += step;
      return step < 0 ? less : more;
    });
  };
  if (control.matches("select"))
    return [name, walk(control.selectedIndex, control.length - 1, "ArrowUp", "ArrowDown")];
  if (control.matches(".noUi-handle")) {
    const slider = control.closest(".noUi-target").noUiSlider, {range, step} = slider.options;
    const notch = value => Math.round((value - range.min) / step);
    return [name, walk(notch(slider.get(true)), notch(range.max), "ArrowLeft", "ArrowRight")];
  }
  if (control.matches(".nn-touchable")) return ["a click in a picture", Array(2).fill("Enter")];
  return [name, Array(presses).fill(control.matches("input") ? "Space" : "Enter")];
}"""
UNTIL_DONE = """async lab => {
  while (lab.querySelector("[aria-live=off]")) await new Promise(wake => setTimeout(wake, 50));
  return pictureTimes.at(-1) - keyTime;
}"""
ASK_KERNEL = """async expression => {
  const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
  const reply = await kernel.requestExecute({code: "", user_expressions: {expression}}).done;
  return Number(reply.content.user_expressions.expression.data["text/plain"]);
}"""


class Timing(NamedTuple):
    name: str
    median: float  # ms to the first picture
    worst: float
    done: float  # ms until all work is done, at worst


def peak_memory(notebook: Notebook) -> float:
    return notebook.page.evaluate(ASK_KERNEL, PEAK_MB)


def time_controls(lab: LiveLab) -> Iterator[Timing]:
    """Time each control from the lab's opening state, but Step back after some steps."""
    for control in lab.root.locator(CONTROLS).all():
        if control.inner_text() == "Step back":
            for _step in range(PRESSES):
                lab.button("Step").click()
            lab.settle(100)
        name, keys = control.evaluate(DESCRIBE, PRESSES)
        if keys and name not in ("Play", "Replay"):
            yield _time(lab, control, name, keys)
            _reset(lab)


def _time(lab: LiveLab, control: Locator, name: str, keys: list[str]) -> Timing:
    delays = []
    done = 0.0
    for key in keys:
        _name, usable_keys = control.evaluate(DESCRIBE, 1)
        is_disabled = not usable_keys
        has_taken_long = done > LONG_WORK and len(delays) > 1
        if is_disabled or has_taken_long:
            break
        control.focus()
        delays.append(key_to_picture(lab.page, key))
        done = max(done, lab.root.evaluate(UNTIL_DONE))
    return Timing(name, statistics.median(delays), max(delays), done)


def playing_rate(lab: LiveLab) -> float | None:
    """Return the frames a second at the lab's quickest pace, or None if it cannot play."""
    for name in ("Play", "Replay"):
        if lab.button(name).count():
            for pace in lab.root.locator("select", has_text="fast").all():
                pace.select_option(index=1)
            lab.button(name).click()
            rate = frames_a_second(lab.page, 2)
            _reset(lab)
            return rate
    return None


def _reset(lab: LiveLab) -> None:
    lab.button("Reset").evaluate("button => button.click()")
    lab.settle(100)
    lab.root.evaluate(UNTIL_DONE)
