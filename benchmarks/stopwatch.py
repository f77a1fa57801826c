"""Time pictures in the browser, in the same way for the course and for its peers."""

import time

from playwright.sync_api import Locator, Page

from tests.browser.jupyterlab import spot

# A picture counts at the first screen refresh after an image has loaded, a canvas is drawn on,
# bqplot has set its colour field, or a lab has shown a frame, which may be a read-out alone.
WATCH_PICTURES = """
window.pictureTimes = [];
let waiting = false;
function pictureArrived() {
  if (waiting) return;
  waiting = true;
  requestAnimationFrame(() => { waiting = false; pictureTimes.push(performance.now()); });
}
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  if (this.canvas.isConnected) pictureArrived();
  return drawImage.apply(this, args);
};
document.addEventListener("load", e => e.target.tagName === "IMG" && pictureArrived(), true);
new MutationObserver(changes => {
  if (changes.some(({target}) => target.matches("image, .nn-figure"))) pictureArrived();
}).observe(document, {subtree: true, attributes: true});
for (const input of ["keydown", "touchmove"])
  addEventListener(input, e => { window.keyTime = e.timeStamp; pictureTimes = []; }, true);
"""
NEXT_PICTURE = """async () => {
  for (let waited = 0; !pictureTimes.length; waited += 50) {
    if (waited > 30000) return null;
    await new Promise(wake => setTimeout(wake, 50));
  }
  return pictureTimes[0] - keyTime;
}"""
# From inside the page, a move comes at every screen refresh, as from a real mouse.
SWEEP = """async ([left, right, clientY, seconds]) => {
  const start = performance.now();
  for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    const clientX = left + (right - left) * Math.acos(Math.cos(Math.PI * elapsed)) / Math.PI;
    document.body.dispatchEvent(
      new MouseEvent("mousemove", {clientX, clientY, buttons: 1, bubbles: true}));
    await new Promise(requestAnimationFrame);
  }
}"""


def key_to_picture(page: Page, key: str) -> float:
    """Press a key on what has the focus, and return the ms until its picture."""
    _rest(page)
    page.keyboard.press(key)
    return _next_picture(page)


def touch_to_picture(page: Page, slider: Locator) -> list[float]:
    """Move a slider's handle to and fro by touch, and return the ms until each move's picture."""
    screen = page.context.new_cdp_session(page)
    delays = []

    def touch(kind: str, *places: tuple[float, float]) -> None:
        fingers = [{"x": x, "y": y} for x, y in places]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    touch("touchStart", spot(slider.locator(".noUi-handle")))
    for share in (0.5, 0.1, 0.3, 0.9):
        _rest(page)
        touch("touchMove", spot(slider.locator(".noUi-base"), share))
        delays.append(_next_picture(page))
    touch("touchEnd")
    screen.detach()
    return delays


def _rest(page: Page) -> None:
    """Let the page come to rest, for a time that is out of step with the screen's 17 ms frames."""
    page.wait_for_timeout(120 + time.perf_counter_ns() % 17)


def _next_picture(page: Page) -> float:
    delay = page.evaluate(NEXT_PICTURE)
    if delay is None:
        raise TimeoutError("The control gave no picture.")
    return delay


def frames_a_second(page: Page, seconds: float, drag: Locator | None = None) -> float:
    """Return the frame rate while the mouse sweeps the slider `drag`, or nothing is touched."""
    if drag:
        page.mouse.move(*spot(drag.locator(".noUi-handle")))
        page.mouse.down()
        track = drag.locator(".noUi-base")
        left, y = spot(track, 0.1)
        right, _y = spot(track, 0.9)
    start = page.evaluate("pictureTimes = [], performance.now()")
    if drag:
        page.evaluate(SWEEP, [left, right, y, seconds])
    else:
        page.wait_for_timeout(1000 * seconds)
    times, now = page.evaluate("[pictureTimes, performance.now()]")
    if drag:
        page.mouse.up()
        return 1000 * len(times) / (now - start)
    return 1000 * (len(times) - 1) / (times[-1] - times[0])  # a short film ends early
