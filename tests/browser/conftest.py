import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.jupyterlab import (
    LAUNCHER,
    Notebook,
    find_chromium,
    launch_browser,
    running_server,
)


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        outcome = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        outcome("No Chromium or Chrome on the PATH. Install one, or set CHROMIUM to its path.")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("jupyter")
    with running_server([*LAUNCHER, str(scratch / "Übung 1")], scratch) as running:
        yield running


@pytest.fixture
def open_notebook(browser, server):
    opened = []

    def open_one(name, server=server, width=1366, **device):
        page = browser.new_page(viewport={"width": width, "height": 1000}, **device)
        opened.append(Notebook(page, server, name))
        return opened[-1]

    yield open_one
    for notebook in opened:
        if not notebook.page.is_closed():
            notebook.close()


@pytest.fixture
def run_cells(open_notebook, server, request):
    """Opens a notebook that imports `labs` and then has these cells, and runs it."""

    def run(*cells, **device):
        name = server.write_notebook(
            re.sub(r"\W", "_", request.node.name) + ".ipynb", "from helpers import labs", *cells
        )
        notebook = open_notebook(name, **device)
        notebook.run_all()
        return notebook

    return run
