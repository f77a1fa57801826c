"""Update the catalogues, carry the English code into an edition, and store its outputs."""

import argparse

from helpers.authoring import catalogues
from helpers.authoring import editions as lessons
from helpers.authoring.refresh import refresh
from helpers.bundled import lessons as lessons_of
from helpers.language import SOURCE_LANGUAGE


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m helpers.translate", description=__doc__)
    parser.add_argument("lessons", nargs="*", type=int, help="their numbers; default: all")
    parser.add_argument("--language", default="de")
    about = "the prose of these lessons now says what the English says"
    parser.add_argument("--accept", action="store_true", help=about)
    options = parser.parse_args(words)
    language, package = options.language, catalogues.of_package(options.language)
    to_do = {package: catalogues.update(package, language, catalogues.package_texts())}
    catalogues.compile_for_gettext(package)
    all_placed = True
    for english in lessons_of(SOURCE_LANGUAGE):
        if options.lessons and int(english.name[:2]) not in options.lessons:
            continue
        code, own = catalogues.of_lesson(language, english), lessons.counterpart(language, english)
        texts = ((text, "") for text in lessons.code_texts(english))
        to_do[code] = catalogues.update(code, language, texts)
        known = catalogues.translations(catalogues.read(code))
        changed = refresh(own, lessons.carried_over(language, english, known, options.accept))
        print(own.name, "refreshed" if changed else "unchanged", flush=True)
        to_do[own] = lessons.stale_passages(language, english)
        for text in lessons.unplaced_passages(language, english):
            print(f"To move or delete, at the end of {own.name}: {text[:100]!r}")
            all_placed = False
    for path, missing in to_do.items():
        for text in missing:
            print(f"To translate in {path.name}: {text[:100]!r}")
    return int(any(to_do.values()) or not all_placed)
