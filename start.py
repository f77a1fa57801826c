"""Set the course up in .venv, with nothing but Python and pip, and then open or test it.

python3 start.py [FOLDER] [options]   open the course; the arguments go to `neuron-notebooks`
python3 start.py --site [options]     build the web site in site/, and show it on this computer
python3 start.py --test [options]     run the tests; the arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install the course into .venv, with an `extra` such as "[test]", or "" for none.

    This does nothing, and needs no network, if it has been done for this checkout and Python.
    """
    recipe = (ROOT / "pyproject.toml").read_bytes() + repr((ROOT, sys.version)).encode()
    fingerprint = hashlib.sha256(recipe).hexdigest()
    stamp = ENVIRONMENT / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    print(f"Installing into {ENVIRONMENT}. This takes a few minutes, once.", flush=True)
    if Path(sys.prefix).resolve() != ENVIRONMENT:
        # Debian's Python cannot put pip into a new environment, so the outer pip does it.
        for old_link in PYTHON.parent.glob("python*"):
            old_link.unlink()
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "--quiet"]
    exit_code = subprocess.call([*pip, "pip", "--editable", "." + extra], cwd=ROOT)
    if exit_code != 0:
        sys.exit("The installation failed; pip's message is above. Run the command again to retry.")
    stamp.write_text(fingerprint)


# The types are in quotes so that an old Python gets as far as the message in `main`.
def run(command: "list[str]", folder: Path) -> int:
    """Run a `command` in a `folder` until it ends, and return its exit code."""
    child = subprocess.Popen(command, cwd=folder)
    # Ctrl+C reaches the child by itself, and JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_signal: child.terminate())
    return child.wait()


def main(words: "list[str]") -> int:
    """Open or test the course, as the command line `words` say, and return the exit code."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    if words[:1] == ["--test"]:
        install("[test]")
        return run([str(PYTHON), "-m", "pytest", *words[1:]], ROOT)
    if words[:1] == ["--site"]:
        install("[site]")
        command = [str(PYTHON.with_name("neuron-teacher")), "site", str(ROOT / "site"), "--serve"]
        return run([*command, *words[1:]], Path.cwd())
    install("")
    return run([str(PYTHON.with_name("neuron-notebooks")), *words], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
