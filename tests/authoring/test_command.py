"""An author changes the English, and the command tells what is left to translate."""

import nbformat
import pytest
from babel.messages.pofile import write_po

from helpers import bundled
from helpers.authoring import catalogues
from helpers.authoring import editions as lessons
from helpers.authoring.translate import main
from helpers.code_texts import texts_in, translated

CODE = 'size = 2  # the size\nprint(f"twice: {2 * size}", "en")'


@pytest.fixture
def english(tmp_path, monkeypatch):
    for module in (bundled, lessons):
        monkeypatch.setattr(module, "NOTEBOOKS", tmp_path)
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path / "locale")
    monkeypatch.setattr(catalogues, "package_texts", list)
    cells = [nbformat.v4.new_markdown_cell("Hello."), nbformat.v4.new_code_cell(CODE)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path := tmp_path / "01_one.ipynb")
    return path


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_from_a_new_lesson_through_changed_code_to_changed_prose(english, capsys):
    assert main(["--accept"]) == 1
    assert capsys.readouterr().out.count("To translate") == 3
    german, path = lessons.counterpart("de", english), catalogues.of_lesson("de", english)
    edit(german, "Hello.", "Hallo.")
    catalogue = catalogues.read(path)
    catalogue["# the size"].string = "# die Größe"
    catalogue['f"twice: {2 * size}"'].string = 'f"doppelt: {2 * size}"'
    with path.open("wb") as file:
        write_po(file, catalogue)
    edit(english, "size = 2", "size = 21")
    assert main(["--accept"]) == 0
    prose, code = lessons.cells_of(german)
    assert (prose.source, code.outputs[0].text) == ("Hallo.", "doppelt: 42 de\n")
    assert "# die Größe" in code.source

    edit(english, "Hello.", "Goodbye.")
    assert lessons.stale_passages("de", english) == ["Goodbye."]
    assert main([]) == 1 and "Goodbye" in capsys.readouterr().out
    assert lessons.cells_of(german)[0].source == "Hallo."


def test_no_translation_is_lost_and_no_english_passes_for_one(english, capsys):
    main([])
    edit(english, "Hello.", "Good day.")
    main(["--accept"])
    assert lessons.stale_passages("de", english) == ["Good day."]
    notebook = nbformat.read(german := lessons.counterpart("de", english), 4)
    notebook.cells[0].source = "Guten Tag."
    notebook.cells.insert(1, nbformat.v4.new_markdown_cell("Eine Ergänzung."))
    nbformat.write(notebook, german)
    assert main(["--accept"]) == 1 and "To move or delete" in capsys.readouterr().out
    first, _code, last = lessons.cells_of(german)
    assert (first.source, last.source) == ("Guten Tag.", "Eine Ergänzung.")


def test_texts_are_found_after_any_letters_and_not_inside_each_other():
    texts = ['"η and γ"', "f\"{d['key']:.2f} # no comment\"", "# ∂ real one", '"""a\nlong one"""']
    code = 'δ = {}; print({}, "+")  {}\n{}'.format(*texts)
    assert texts_in(code) == texts
    assert translated(code, str) == code
    assert texts_in(translated(code, str.upper)) == list(map(str.upper, texts))
