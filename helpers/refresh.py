"""The command `python -m helpers.refresh`."""

from helpers.authoring.refresh import main

if __name__ == "__main__":
    main()
