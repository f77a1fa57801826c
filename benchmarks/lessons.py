"""Each lesson's run time and memory, and a lab under long use: `python -m benchmarks.lessons`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import nbformat
from jupyter_client.manager import start_new_kernel

from helpers.bundled import NOTEBOOKS

LIBRARIES = "import numpy, matplotlib.pyplot, ipywidgets"
PEAK_MB = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) * 1.024e-3"
USE_A_LAB = """
from helpers import labs
lab = labs.cost()
display(lab)
lab.answer({"type": "show", "scales": [2, 2]})
for step in range(25):
    lab.widgets[0].value = step / 10
"""


@contextmanager
def kernel() -> Iterator[Callable[[list[str]], tuple[float, float]]]:
    """Yield a function that runs cells, and returns their seconds and the kernel's peak MB."""
    manager, client = start_new_kernel()

    def run(cells: list[str]) -> tuple[float, float]:
        start = time.perf_counter()
        for cell in cells:
            reply = client.execute_interactive(cell, output_hook=lambda _message: None)
            assert reply["content"]["status"] == "ok", reply["content"]
        seconds = time.perf_counter() - start
        reply = client.execute_interactive("", user_expressions={"peak": PEAK_MB})
        return seconds, float(reply["content"]["user_expressions"]["peak"]["data"]["text/plain"])

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def main() -> None:
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        cells = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
        with kernel() as run:
            bare_imports, _memory = run([LIBRARIES])
        with kernel() as run:
            first, _memory = run(cells[:1])
            rest, memory = run(cells[1:])
        print(
            f"{path.stem:28} {first + rest:4.1f} s, peak {memory:.0f} MB; "
            f"first cell {first:.2f} s, {first / bare_imports:.1f}x the bare imports",
            flush=True,
        )
    with kernel() as run:
        for runs in (20, 40, 60):
            _seconds, memory = run([USE_A_LAB for _run in range(20)])
            print(f"{runs} re-runs and {25 * runs} slider moves: {memory:.0f} MB")


if __name__ == "__main__":
    main()
