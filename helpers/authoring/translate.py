"""Update the catalogues, carry the English code into an edition, and store its outputs."""

import argparse
from pathlib import Path

from helpers.authoring import catalogues, editions
from helpers.authoring.refresh import refresh
from helpers.bundled import lessons
from helpers.language import SOURCE_LANGUAGE

SHOWN_LENGTH = 100  # characters of each text that the report prints

Untranslated = dict[Path, list[str]]  # for each file, the English texts that it lacks


def main(words: list[str]) -> int:
    """Carry out the command line `words`. Return 1 if a translator has work left, or else 0."""
    options = _parse(words)
    language = options.language
    untranslated = _update_package(language)
    all_placed = True
    for english in lessons(SOURCE_LANGUAGE):
        number = int(english.name[:2])
        if options.lessons and number not in options.lessons:
            continue
        untranslated |= _update_lesson(language, english, options.accept)
        notebook = editions.counterpart(language, english)
        for text in editions.unplaced_passages(language, english):
            print(f"To move or delete, at the end of {notebook.name}: {text[:SHOWN_LENGTH]!r}")
            all_placed = False
    for path, texts in untranslated.items():
        for text in texts:
            print(f"To translate in {path.name}: {text[:SHOWN_LENGTH]!r}")
    all_translated = not any(untranslated.values())
    return 0 if all_translated and all_placed else 1


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m helpers.translate", description=__doc__)
    parser.add_argument("lessons", nargs="*", type=int, help="their numbers; default: all")
    parser.add_argument("--language", default="de")
    parser.add_argument(
        "--accept",
        action="store_true",
        help="the prose of these lessons now says what the English says",
    )
    return parser.parse_args(words)


def _update_package(language: str) -> Untranslated:
    """Update and compile the package's catalogue."""
    catalogue = catalogues.of_package(language)
    missing = catalogues.update(catalogue, language, catalogues.package_texts())
    catalogues.compile_for_gettext(catalogue)
    return {catalogue: missing}


def _update_lesson(language: str, english: Path, accept: bool) -> Untranslated:
    """Update the catalogue of a lesson's code, and then rebuild and run its translated notebook."""
    catalogue = catalogues.of_lesson(language, english)
    texts = [(text, "") for text in editions.code_texts(english)]
    missing = catalogues.update(catalogue, language, texts)
    translations = catalogues.translations(catalogues.read(catalogue))

    notebook = editions.counterpart(language, english)
    changed = refresh(notebook, editions.carried_over(language, english, translations, accept))
    print(notebook.name, "refreshed" if changed else "unchanged", flush=True)
    return {catalogue: missing, notebook: editions.stale_passages(language, english)}
