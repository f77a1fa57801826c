"""The German edition is whole, up to date, and calculates what the English one does."""

import ast
import gettext
import re
from string import Formatter

import pytest

import helpers
from helpers import exercises, labs
from helpers.authoring import catalogues
from helpers.authoring import editions as lessons
from helpers.bundled import lessons as lessons_of
from helpers.classifiers.smo import smo
from tests.labs.handling import control, text

MEND = "Run `python -m helpers.translate`, and translate what it lists."
PACKAGE = catalogues.of_package("de")
each_lesson = pytest.mark.parametrize("english", lessons_of("en"), ids=lambda path: path.stem)


def words_in(path):
    return catalogues.translations(catalogues.read(path))


def german_cells(english):
    return lessons.cells_of(lessons.counterpart("de", english))


def test_every_text_of_the_package_is_translated_and_compiled():
    words = words_in(PACKAGE)
    assert {text for text, _file in catalogues.package_texts()} == set(words), MEND
    with PACKAGE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert {text: compiled.gettext(text) for text in words} == words, MEND


def test_translations_keep_their_placeholders_and_have_no_comma_between_thousands():
    def fields(text):
        found = (field for field in Formatter().parse(text) if field[1] is not None)
        return sorted((name, spec.replace(",", ""), how or "") for _text, name, spec, how in found)

    for english, german in words_in(PACKAGE).items():
        assert fields(german) == fields(english), english
        assert not re.search(r"\{\w+:,|\d,000", german), english


@each_lesson
def test_every_passage_is_up_to_date_and_the_code_is_the_english_code(english):
    assert lessons.stale_passages("de", english) == [], MEND
    words = words_in(catalogues.of_lesson("de", english))
    assert set(lessons.code_texts(english)) == set(words), MEND
    wanted = lessons.carried_over("de", english, words, accept=False)
    assert [cell.source for cell in german_cells(english)] == [c.source for c in wanted], MEND
    assert 'set_language("de")' in next(c.source for c in wanted if c.cell_type == "code")


@each_lesson
def test_translating_has_changed_no_calculation_and_no_formula(english):
    def skeleton(cell):
        if cell.cell_type != "code":
            formulas = re.findall(r"(?s)\$\$(.*?)\$\$", cell.source)
            return [re.sub(r"\\text\w*\{.*?\}|\\[,;: ]|[\s.,]", "", one) for one in formulas]
        return [
            node.id if isinstance(node, ast.Name) else node.value
            for node in ast.walk(ast.parse(cell.source))
            if isinstance(node, ast.Name) or isinstance(getattr(node, "value", None), int | float)
        ]

    for own, original in zip(german_cells(english), lessons.cells_of(english), strict=True):
        assert skeleton(own) == skeleton(original)


@each_lesson
def test_both_editions_print_the_same_numbers(english):
    def decimals(cell):
        printed = "".join(output.get("text", "") for output in cell.get("outputs", []))
        return re.findall(r"\d+\.\d+", printed)

    assert list(map(decimals, german_cells(english))) == list(
        map(decimals, lessons.cells_of(english))
    )


def test_labs_animals_hints_errors_and_shown_source_are_german():
    helpers.set_language("de")
    assert "Kaninchen" in text(labs.threshold())
    assert control(labs.capacity(), "Neuronen N").label == "1000"
    assert repr(exercises.hint("update")).startswith("Tipp")
    assert "Vorzeichen" in repr(exercises.check(flipped, "update"))
    assert "der Partner" in helpers.source_of(smo)
    with pytest.raises(ValueError, match="noch nicht trainiert"):
        helpers.MLP().predict([[1]])


def flipped(w, b, x, t, eta):
    return exercises.catalogue.find("update").solution(w, b, x, t, -eta)
