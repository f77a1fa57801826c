import os
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.jupyterlab import find_chromium, launch_browser
from tests.site.hosting import hosting
from tests.site.lesson_page import PATIENCE, missing

SUB_PATH = "Übung 1/kurs"


@pytest.fixture(scope="session")
def pyodide():
    if not os.environ.get("PYODIDE_FOLDER"):
        pytest.skip("Set PYODIDE_FOLDER to the folder of a Pyodide distribution.")
    return os.environ["PYODIDE_FOLDER"]


@pytest.fixture(scope="session")
def build(pyodide):
    from helpers.teacher.site.build import build_site  # it needs the extra `site`

    return lambda out, lessons=None, source=pyodide: build_site(out, lessons, source)


@pytest.fixture(scope="session")
def host(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    build(folder / SUB_PATH)
    with hosting(folder) as running:
        yield running


@pytest.fixture
def site(host):
    """The address of the whole course, below the host's root."""
    host.is_up = True
    host.requests.clear()
    yield f"{host.url}{quote(SUB_PATH)}/"
    assert [path for path, status, _size in host.requests if status >= 400] == []


@pytest.fixture(scope="module")
def playwright(pyodide):
    if not find_chromium():
        missing("No Chromium or Chrome is on the PATH.")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    return launch_browser(playwright)


@pytest.fixture
def new_device(browser, host):
    """Makes browser profiles, and fails if one of them asks another host or gets a cookie."""
    devices = []
    addresses = []

    def make(width=1280, **settings):
        device = browser.new_context(viewport={"width": width, "height": 900}, **settings)
        device.set_default_timeout(1000 * PATIENCE)
        device.on("request", lambda request: addresses.append(request.url))
        devices.append(device)
        return device

    yield make
    cookies = [cookie for device in devices for cookie in device.cookies()]
    for device in devices:
        device.close()
    assert cookies == []
    assert [url for url in addresses if not url.startswith((host.url, "blob:", "data:"))] == []
