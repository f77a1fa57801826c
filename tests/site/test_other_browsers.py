"""Firefox, and WebKit with its default settings, since an iPad has nothing else."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.site.lesson_page import PATIENCE, LessonPage, missing

webdriver = pytest.importorskip("selenium.webdriver")


def program(name):
    return shutil.which(name) or missing(f"{name} is not on the PATH.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = program("firefox-esr")
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    executable = program("WebKitWebDriver")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1000x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(executable, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request, pyodide):
    with request.param() as running:
        running.set_script_timeout(PATIENCE)
        yield running


def opened(driver, address):
    driver.get(address)
    return LessonPage(lambda code: driver.execute_script(f"return {code}")).wait_until_idle()


@pytest.mark.parametrize("number", [1, 3, 7, 18])
def test_a_lesson_gives_its_stored_numbers_and_its_labs_answer(driver, site, number):
    opened(driver, f"{site}run/en/{number:02}/").check_whole_lesson(number)


def test_answers_survive_a_crash_in_a_library_and_a_stop(driver, site):
    lesson = opened(driver, f"{site}run/en/00/")
    # contourpy throws a C++ exception here, which WebKit does not survive.
    trouble = "import contourpy, os\ntry:\n    contourpy.contour_generator(z=[[0, 1], [1, 0]])"
    trouble += ".filled(2, 1)\nfinally:\n    os.abort()"
    lesson.write("tooth =", trouble)
    for start_again in (lambda: lesson.run("import contourpy"), lambda: lesson.click("stop")):
        lesson.evaluate("void (window.isOldPage = true)")
        start_again()
        lesson.wait_for("!window.isOldPage")
        assert trouble in lesson.wait_until_idle().sources()
        assert "endless loop" in lesson.notices()
    lesson.wait_for("document.querySelector('.nn-figure[data-frames]')")
