"""Shift+Tab explains every parameter of what users call."""

import inspect
import re
from importlib.metadata import version

import pytest

import helpers
from helpers import exercises, figures, labs, networks
from helpers.labs.backlog import Backlog
from helpers.labs.player import Player
from helpers.labs.timeline import Timeline


def public_callables():
    found = [Backlog, Player, Timeline]
    for package in (helpers, exercises, figures, labs, networks):
        found += [getattr(package, name) for name in package.__all__]
    for kind in [item for item in found if inspect.isclass(item)]:
        for name, member in inspect.getmembers(kind, inspect.isfunction):
            if not name.startswith("_") and member.__module__.startswith("helpers"):
                found.append(member)
    # Lesson 6 prints this one, and explains it in its text.
    found = [item for item in found if callable(item) and item is not networks.Network.backward]
    return list(dict.fromkeys(found))


def explained_names(docstring):
    """The names that have a numpydoc entry, and those that the text mentions in backticks."""
    entries = re.findall(r"^([\w*, ]+?)(?: : .*)?\n    \S", docstring, re.MULTILINE)
    listed = set(re.findall(r"\w+", " ".join(entries)))
    return listed, set(re.findall(r"`(\w+)`", docstring))


@pytest.mark.parametrize("item", public_callables(), ids=lambda item: item.__qualname__)
def test_each_parameter_is_explained(item):
    docstring = inspect.cleandoc(item.__doc__ or "")
    assert docstring
    names = {name for name in inspect.signature(item).parameters if name != "self"}
    listed, mentioned = explained_names(docstring)
    if len(names) <= 2:  # a sentence will do
        listed |= mentioned
    assert names - listed == set()


def test_the_version_is_that_of_the_installed_package():
    assert helpers.__version__ == version("neuron-notebooks")
