"""The command `python -m helpers.translate`."""

import sys

from helpers.authoring.translate import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
