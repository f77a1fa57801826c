"""Every lesson runs on the site as it does under JupyterLab."""

import pytest

from helpers.bundled import lessons
from tests.site.lesson_page import opened

LESSONS = [("en", number) for number in range(len(lessons("en")))]


@pytest.mark.parametrize(("language", "number"), [*LESSONS, ("de", 2)])
def test_it_gives_its_stored_numbers_and_its_labs_answer(new_device, site, language, number):
    _page, lesson = opened(
        new_device(service_workers="block"), f"{site}run/{language}/{number:02}/"
    )
    lesson.check_whole_lesson(number, language)
