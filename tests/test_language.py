import ast
import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from matplotlib.text import Text

import helpers
from helpers import exercises, figures, labs, language
from helpers.figures import picture
from tests.labs.handling import controls, text

# Values that programs compare: of settings, of the model file, of matplotlib; and formulas.
KEYS = "squared error|not tried|weighted sum|radial distance|notebooks model"
KEYS += "|(upper|lower) center|offset points|tanh z"
KEYS += "|has no attribute"  # Python's own words for a name that a module lacks
SYMBOLS_AND_NAMES = {"tanh", "sigma", "Gentoo", "Adelie", "Chinstrap"}
SYMBOLS_AND_NAMES |= {name.rstrip("1") for name in helpers.load("magic").feature_names}
SYMBOLS_AND_NAMES |= {"Long", "Trans"}  # of fM3Long and fM3Trans


@pytest.fixture(scope="module")
def made_up_catalogues(tmp_path_factory):
    """A made-up language in which every extracted message is put in ⟦brackets⟧."""
    catalogue = Catalog()
    messages = [found[2] for found in extract_from_dir(Path(helpers.__file__).parent)]
    for message in [*messages, *helpers.load("animals", exceptions=True).row_names]:
        catalogue.add(message, f"⟦{message}⟧")
    folder = tmp_path_factory.mktemp("locale")
    (folder / "xx" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "xx" / "LC_MESSAGES" / "helpers.mo").open("wb") as file:
        write_mo(file, catalogue)
    return folder


@pytest.fixture
def bracketed(made_up_catalogues, monkeypatch):
    monkeypatch.setattr(language, "CATALOGUES", made_up_catalogues)
    helpers.set_language("xx")


def untranslated_words(texts):
    depth, outside = 0, ""
    for letter in " ".join(texts):
        depth += (letter == "⟦") - (letter == "⟧")
        outside += letter if depth == 0 and letter.isascii() and letter.isalpha() else " "
    return {word for word in outside.split() if len(word) > 2} - SYMBOLS_AND_NAMES


def texts_of(painter):
    labels = [label.get_text() for label in painter.figure.findobj(Text)]
    return [painter.description, *(label for label in labels if "mathdefault" not in label)]


@pytest.mark.parametrize("name", sorted(set(labs.__all__) - {"Lab", "Project"}))
def test_every_word_of_a_lab_goes_through_gettext(bracketed, name):
    lab = getattr(labs, name)()
    lab.readout = re.sub("(?s)<pre>.*</pre>", "", lab.readout)  # code
    texts = [lab.title, text(lab), *lab.figure.key_help.values()]
    for widget in controls(lab):
        texts += [widget.description, *(label for label, _ in getattr(widget, "options", []))]
    for painter in lab.figure.painters:
        texts += texts_of(painter)
    words = untranslated_words(texts)
    if name.startswith("own_"):  # the table's own words, or parts of them
        words = {word for word in words if word not in (helpers.DATA / "penguins.csv").read_text()}
    assert words == set()


def test_so_does_every_word_of_the_figures_and_the_checker(bracketed, monkeypatch):
    texts = [
        repr(exercises.hint("update")),
        repr(exercises.check(lambda a, t: t - a, "animal_cost")),
    ]
    monkeypatch.setattr(picture, "still_source", lambda painter: texts.extend(texts_of(painter)))
    for name in set(figures.__all__) - {"Picture", "boundary"}:
        getattr(figures, name)()
    animals = helpers.load("animals")
    figures.boundary(helpers.Neuron().fit(animals.X, animals.t), animals)
    assert len(texts) > 50
    assert untranslated_words(texts) == set()


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(ValueError, match="'klingon'.*en"):
        helpers.set_language("klingon")


def test_no_phrase_in_the_source_is_left_unmarked():
    """This also finds the texts of rare states, which no test brings about."""
    package, unmarked = Path(helpers.__file__).parent, []
    for path in package.rglob("*.py"):
        # Tools for authors and teachers, the patterns of Python's own messages, and docstrings.
        if not {"authoring", "teacher", "slips.py", "training_docs.py"} & set(path.parts):
            unmarked += [(path.name, text) for text in phrases(ast.parse(path.read_bytes()))]
    assert [found for found in unmarked if not re.search(KEYS, found[1])] == []


def phrases(node):
    is_marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "Markup")
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    if is_text and re.search(r"\b[A-Za-z]{2,} [a-z]+\b", node.value):
        yield node.value
    elif not is_marked and not is_docstring:
        for child in ast.iter_child_nodes(node):
            yield from phrases(child)
