"""Read the command line of `neuron-teacher`, and carry it out."""

import argparse
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from helpers.teacher.errors import BuildError

USUAL_PORT = 8123  # always the same, because a browser keeps a learner's work by the address


def parse(words: list[str]) -> argparse.Namespace:
    """Return the arguments in these `words`."""
    parser = argparse.ArgumentParser(prog="neuron-teacher", description="Tools for teachers.")
    commands = parser.add_subparsers(dest="command", required=True)
    about = "write the course as a static web site, which runs in the browser"
    site = commands.add_parser("site", help=about, description=about)
    site.add_argument("out", type=Path, metavar="OUT", help="a new folder, or an earlier site")
    site.add_argument(
        "--lessons",
        type=Path,
        metavar="FOLDER",
        help="take the notebooks NN_*.ipynb from this folder (default: the course's own)",
    )
    site.add_argument(
        "--pyodide",
        metavar="FOLDER_OR_URL",
        help="a Pyodide distribution (default: download the official one)",
    )
    site.add_argument(
        "--serve",
        nargs="?",
        type=int,
        const=USUAL_PORT,
        metavar="PORT",
        help="then show the site on this computer (default port: %(const)s)",
    )
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> None:
    """Do what the `words` say. The default is the command line."""
    arguments = parse(sys.argv[1:] if words is None else words)
    try:
        from helpers.teacher.site.build import build_site
    except ModuleNotFoundError as error:
        sys.exit(f"Building needs {error.name}. In the course's folder, run: pip install '.[site]'")
    try:
        out = build_site(arguments.out, arguments.lessons, arguments.pyodide)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built. {error}")
    print(f"The site is in {out}.", flush=True)
    if arguments.serve is not None:
        serve(out, arguments.serve)


def serve(folder: Path, port: int) -> None:
    """Show the site in a `folder` at this `port`, to this computer only, until Ctrl+C."""
    handler = partial(SimpleHTTPRequestHandler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"The port {port} cannot be used ({error}). Give another after --serve.")
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Open {address} in a browser. Ctrl+C stops the server.", flush=True)
        webbrowser.open(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            return
