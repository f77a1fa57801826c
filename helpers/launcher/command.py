"""Read the command line of `neuron-notebooks`, and carry it out."""

import argparse
import sys
from pathlib import Path

from helpers.bundled import lessons
from helpers.language import SOURCE_LANGUAGE, _, languages, set_language
from helpers.launcher.copying import copy_missing
from helpers.launcher.server import open_jupyterlab, takes_a_value

COMMAND = "neuron-notebooks"
DEFAULT_FOLDER = "~/NeuronNotebooks"


def parse(words: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Return the course's own arguments among the `words`, and the options for JupyterLab.

    This also sets the language, so that the help and the errors are translated.
    """
    language_parser = argparse.ArgumentParser(prog=COMMAND, add_help=False, allow_abbrev=False)
    language_parser.add_argument("--language", choices=languages(), default=SOURCE_LANGUAGE)
    chosen, _other_words = language_parser.parse_known_args(words)
    set_language(chosen.language)

    parser = argparse.ArgumentParser(
        prog=COMMAND,
        parents=[language_parser],
        description=_("Copy the lessons into a folder, and open JupyterLab there."),
        epilog=_("No file is ever overwritten. Other options, such as --port, go to JupyterLab."),
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default=DEFAULT_FOLDER,
        metavar="FOLDER",
        help=_("where your copy lives (default: %(default)s)"),
    )
    parser.add_argument("--copy-only", action="store_true", help=_("do not start JupyterLab"))
    arguments, options = parser.parse_known_args(_join_values_to_options(words))
    for word in options:
        if not word.startswith("-"):
            message = _("{word!r} is a second folder. Put a name with spaces in quotes.")
            parser.error(message.format(word=word))
    return arguments, options


def _join_values_to_options(words: list[str]) -> list[str]:
    """Turn `--port 9000` into `--port=9000`, so that 9000 is not taken for the folder."""
    joined: list[str] = []
    for word in words:
        if joined and takes_a_value(joined[-1]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def main(words: list[str] | None = None) -> None:
    """Copy the lessons and open JupyterLab, as the `words` say. The default is the command line."""
    arguments, options = parse(sys.argv[1:] if words is None else words)
    folder = Path(arguments.folder).expanduser().absolute()
    sources = lessons(arguments.language)
    try:
        copied = copy_missing(sources, folder)
    except FileExistsError:
        sys.exit(_("{folder} is a file. Name a folder for the lessons.").format(folder=folder))
    except OSError as error:
        message = _("The lessons cannot be copied to {folder}: {cause}.")
        sys.exit(message.format(folder=folder, cause=error.strerror))
    kept = len(sources) - len(copied)
    message = _("Your lessons are in {folder} ({new} copied, {kept} kept as they were).")
    print(message.format(folder=folder, new=len(copied), kept=kept), flush=True)
    if not arguments.copy_only:
        first_lesson = folder / sources[0].name
        open_jupyterlab(first_lesson, options)
