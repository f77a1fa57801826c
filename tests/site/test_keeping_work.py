"""No answer is lost, whatever happens to the tab, to Python or to the site."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.site.lesson_page import LessonPage, opened

ANSWER = "def double(x):\n    return x + x"
REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full'); }"


def write_lesson(folder, **cells):
    folder.mkdir(exist_ok=True)
    heading = nbformat.v4.new_markdown_cell("# A small lesson", id="title")
    code = [nbformat.v4.new_code_cell(source, id=name) for name, source in cells.items()]
    nbformat.write(nbformat.v4.new_notebook(cells=[heading, *code]), folder / "01_small.ipynb")
    return folder


SMALL = {"one": "def double(x):\n    ...", "two": "print(double(21))", "three": "y = 1"}


@pytest.fixture(scope="module")
def small_site(build, host, tmp_path_factory):
    lessons_folder = write_lesson(tmp_path_factory.mktemp("small"), **SMALL)
    build(host.folder / "small", lessons_folder)
    return f"{host.url}small/"


def answered(device, site):
    page, lesson = opened(device, f"{site}run/en/01/")
    lesson.write("def double", ANSWER)
    return page, lesson


def restarted(page, action):
    with page.expect_event("load"):
        action()
    return LessonPage(page.evaluate).wait_until_idle()


def test_typing_is_kept_at_once_and_two_tabs_share_it(new_device, small_site):
    device = new_device(service_workers="block")
    first, lesson = opened(device, f"{small_site}run/en/01/")
    second, twin = opened(device, f"{small_site}run/en/01/")
    first.locator(".cm-content", has_text="y = 1").click()
    first.keyboard.press("End")
    first.keyboard.type("23; y")
    first.keyboard.press("Shift+Enter")
    expect(first.locator(".jp-OutputArea").last).to_contain_text("123")
    first.keyboard.type("ddxm")  # JupyterLab's keys for deleting, cutting and retyping a cell
    twin.write("def double", ANSWER)
    twin.click("add")
    expect(second.locator(".cm-content:focus")).to_be_visible()
    second.keyboard.type("mine = 5")
    lesson.wait_for(lesson.cell("mine = 5"))
    expected = ["# A small lesson", "mine = 5", ANSWER, SMALL["two"], "y = 123; y"]
    assert lesson.sources() == twin.sources() == expected
    first.close()
    second.close()
    _page, later = opened(device, f"{small_site}run/en/01/")
    assert later.sources() == expected and later.output("print") == "42"


@pytest.mark.parametrize("trouble", ["while True: pass", "import os; os.abort()"])
def test_after_an_endless_loop_or_a_crash_the_lesson_comes_back(new_device, small_site, trouble):
    page, lesson = answered(new_device(service_workers="block"), small_site)
    lesson.write("y = 1", trouble)

    def run_and_stop():
        lesson.run(trouble)
        if "while" in trouble:
            expect(page.locator("#nn-status")).to_have_text("Computing ...")
            page.get_by_role("button", name="Stop").click()

    lesson = restarted(page, run_and_stop)
    assert lesson.sources()[1:] == [ANSWER, SMALL["two"], trouble]
    assert "endless loop" in lesson.notices()
    lesson.run("def double")
    lesson.run("print")
    assert lesson.wait_until_idle().output("print") == "42"


def test_work_goes_to_another_device_and_a_shared_one_can_be_cleared(new_device, small_site, site):
    page, lesson = answered(new_device(service_workers="block"), small_site)
    with page.expect_download() as download:
        lesson.click("download")
    saved = download.value.path()

    other_page, other = opened(new_device(service_workers="block"), f"{small_site}run/en/01/")
    other.write("def double", "def double(x):\n    return 2 * x")
    before = other.sources()
    broken = {"name": "x.json", "mimeType": "text/plain", "buffer": saved.read_bytes()[:-9]}
    other_page.set_input_files("#nn-file", broken)
    expect(other_page.locator("#nn-notices")).to_contain_text("damaged")
    for _time in range(2):
        other_page.set_input_files("#nn-file", saved)
        expect(other_page.locator("#nn-notices")).to_contain_text("you now have both")
    assert other.sources() == [*before[:2], ANSWER, *before[2:]]

    # Another site on this host neither sees this work, nor clears it.
    neighbour = page.context.new_page()
    neighbour.goto(site)
    with neighbour.expect_download() as download:
        neighbour.get_by_role("button", name="Download my work").click()
    assert "double" not in download.value.path().read_text()
    neighbour.once("dialog", lambda question: question.accept())
    neighbour.get_by_role("button", name="Clear this device").click()
    page.once("dialog", lambda question: question.dismiss())
    lesson.click("clear")
    assert "double" in page.evaluate("JSON.stringify(localStorage)")
    page.once("dialog", lambda question: question.accept())
    lesson = restarted(page, lambda: page.evaluate("setTimeout(() => window['nn-clear'].click())"))
    assert lesson.sources()[1:] == list(SMALL.values())


def test_a_new_build_shows_its_changes_and_keeps_every_answer(new_device, build, host, tmp_path):
    build(host.folder / "growing", write_lesson(tmp_path / "v1", **SMALL))
    page, lesson = answered(new_device(), f"{host.url}growing/")
    lesson.write("print", "print(double(4))")
    lesson.write("y = 1", "y = 2")
    lesson.wait_for("document.body.dataset.offline === 'complete'")

    changed = {"one": SMALL["one"], "two": "print(double(50))", "new": "z = 0"}
    build(host.folder / "growing", write_lesson(tmp_path / "v2", **changed))
    lesson = restarted(page, page.reload)
    sources = lesson.sources()
    assert sources[1:3] == [ANSWER, changed["two"]] and sources[-1] == "z = 0"
    assert sorted(sources[3:-1]) == ["print(double(4))", "y = 2"]
    assert "has been updated" in lesson.notices()


def test_a_browser_that_keeps_nothing_says_so_and_stop_still_loses_nothing(new_device, small_site):
    device = new_device(service_workers="block")
    device.add_init_script(REFUSE_STORAGE)
    page = device.new_page()
    page.goto(f"{small_site}run/en/01/")
    expect(page.locator("#nn-notices")).to_contain_text("will not keep your answers")
    lesson = LessonPage(page.evaluate).wait_until_idle()
    lesson.write("def double", ANSWER)
    assert ANSWER in restarted(page, page.get_by_role("button", name="Stop").click).sources()


def test_an_error_message_is_not_sent_to_the_server(new_device, small_site, host):
    page, lesson = opened(new_device(service_workers="block"), f"{small_site}run/en/01/")
    lesson.write("y = 1", "import sys; print('/home/secret.csv', file=sys.stderr); 1 / 0")
    host.requests.clear()
    lesson.run("import sys")
    expect(page.locator(".jp-OutputArea").last).to_contain_text("ZeroDivisionError")
    page.wait_for_timeout(3000)
    assert [path for path, *_rest in host.requests if "secret" in path or "/api/" in path] == []
