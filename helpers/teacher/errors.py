"""The error that the command reports in one sentence."""


class BuildError(Exception):
    """Something that the user can mend keeps the site from being built."""
