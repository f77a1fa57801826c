"""What a visitor meets: the front page, a lesson's start, lesson 18's files, and no network."""

import pandas as pd
import pytest
from playwright.sync_api import expect

from helpers.bundled import lessons
from tests.browser.access import AXE, SERIOUS
from tests.browser.jupyterlab import spot
from tests.site.lesson_page import LessonPage, opened

IS_TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def serious_findings(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.locator("body").evaluate(SERIOUS)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_front_page_leads_to_every_lesson_in_both_languages(new_device, site, scheme):
    page = new_device(390, color_scheme=scheme).new_page()
    page.goto(site)
    assert page.locator(".nn-lessons a").count() == len(lessons("en"))
    expect(page.get_by_role("link", name="Target and cost function")).to_contain_text("45")
    assert not page.evaluate(IS_TOO_WIDE) and serious_findings(page) == []
    page.get_by_role("link", name="Deutsch").click()
    page.get_by_role("link", name="Die Lernrate").click()
    assert page.url == f"{site}run/de/04/"
    expect(page.locator("#nn-menu summary")).to_have_text("Menü")


def test_a_lesson_can_be_read_without_any_script(new_device, site):
    page = new_device(390, java_script_enabled=False).new_page()
    page.goto(f"{site}run/en/01/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Target and cost function")
    assert page.locator("math").count() > 20 and page.locator(".nn-output img").count() > 4
    assert "$" not in page.locator("main").inner_text()


def test_the_first_lab_comes_alive_by_itself_and_then_works_offline(new_device, site, host):
    device = new_device(390, has_touch=True)
    page, lesson = opened(device, f"{site}run/en/01/")
    archives = {path.rpartition("/")[2] for path, *_rest in host.requests if path.endswith(".bin")}
    assert archives == {"libraries.bin", "course.bin"}
    code_cells = [cell for cell in lesson.cells() if cell["cell_type"] == "code"]
    assert code_cells[-1]["execution_count"] is None
    lesson.wait_for("document.querySelector('.nn-figure[data-frames]')")
    for width in (390, 768, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_timeout(500)
        assert not page.evaluate(IS_TOO_WIDE), width
    lesson.move_a_control("document.querySelector('.nn-lab')")

    place = page.evaluate("scrollY")
    page.mouse.click(*spot(page.locator("#nn-menu summary")))
    expect(page.get_by_role("button", name="Download my work")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == pytest.approx(place, abs=100)

    lesson.wait_for("document.body.dataset.offline === 'complete'")
    host.is_up = False
    page.get_by_role("link", name="2 · Partial derivatives").click()
    page.wait_for_url(f"{site}run/en/02/")
    LessonPage(page.evaluate).check_whole_lesson(2)
    assert len(device.pages) == 1


def upload(lab, button, name, content):
    with lab.page.expect_file_chooser() as chooser:
        lab.locator(".widget-upload", has_text=button).first.click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(lab, button):
    with lab.page.expect_download() as download:
        lab.get_by_role("button", name=button, exact=True).click()
    return download.value.path()


def test_lesson_18_takes_uploads_and_gives_downloads(new_device, site, tmp_path):
    device = new_device(service_workers="block")
    page, lesson = opened(device, f"{site}run/en/18/")
    lesson.click("run-all")
    lesson.wait_until_idle()
    table, methods, _cut, results = (page.locator(".nn-lab").nth(index) for index in range(4))
    sent = []
    device.on("request", lambda request: sent.append((request.method, request.url)))

    sizes = [1.25 + (7 * row) % 11 + 20 * (row % 2) for row in range(40)]
    pd.DataFrame({"Größe": sizes, "groß": ["nein", "ja"] * 20}).to_excel(tmp_path / "t.xlsx")
    upload(table, "Upload", "tiere.xlsx", (tmp_path / "t.xlsx").read_bytes())
    expect(table).to_contain_text("Features: Größe.")
    methods.get_by_role("button", name="Compare").click()
    expect(methods).to_contain_text("estimated f/g:")
    upload(results, "Upload", "neu.csv", "Größe;Ort\n30,5;Süd\n2,5;Nord\n".encode("cp1252"))
    expect(results).to_contain_text("neu.csv: 1 of 2")
    scores = pd.read_csv(downloaded(results, "Scores as CSV"), sep=";")
    assert scores[["Ort", "verdict"]].to_numpy().tolist() == [["Süd", "ja"], ["Nord", "nein"]]
    assert downloaded(results, "Figures as PDF").read_bytes().startswith(b"%PDF")
    expect(results.locator(".nn-downloads")).to_contain_text("neu-scores.csv")
    page.wait_for_timeout(1000)  # for the other figures' downloads
    upload(results, "Upload a model", "mine.json", downloaded(results, "Model").read_bytes())
    expect(results).to_contain_text("verdict ja from results/uploads/mine.json")
    assert all(method == "GET" and ("/app-" in url or "blob:" in url) for method, url in sent)
