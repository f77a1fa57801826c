"""Load a bundled data set by name."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

import numpy as np

from helpers.datasets import shapes
from helpers.datasets.columns import extent_of, numbers, read_columns
from helpers.datasets.dataset import Dataset
from helpers.language import N_, _

ANIMAL_FEATURES = {"tooth_size": N_("tooth size x₁ (0–4)"), "eye_size": N_("eye size x₂ (0–4)")}
PENGUIN_FEATURES = {
    "bill_length_mm": N_("bill length (mm)"),
    "bill_depth_mm": N_("bill depth (mm)"),
    "flipper_length_mm": N_("flipper length (mm)"),
    "body_mass_g": N_("body mass (g)"),
}
PENGUIN_SPECIES = ("Adelie", "Chinstrap", "Gentoo")


def load(name: str, **options: Any) -> Dataset:
    """Return a fresh copy of a bundled data set.

    The files are in the folder `helpers.DATA`, whose README.md has their sources and licences.

    Parameters
    ----------
    name : str
        Which data set. The first of its two classes is the signal.

        - "animals": 24 invented animals, dangerous against harmless, which a line separates.
        - "penguins": measured penguins of two species, by default Gentoo against Adelie. Birds
          that were not measured are left out.
        - "wdbc": 569 breast biopsies with 30 features, malignant against benign.
        - "iris": 100 of Fisher's flowers with 4 features, setosa against versicolor.
        - "magic": 19,020 simulated showers in a telescope with 10 features, gamma rays against
          hadrons.
        - "blobs", "xor", "rings", "moons" or "spirals": invented points in a plane, in that shape.
    **options
        Keywords from the list below. "wdbc", "iris" and "magic" take none.

    Other Parameters
    ----------------
    exceptions : bool, default False
        For "animals": whether to add 4 more, so that no line separates the 28.
    signal : str, default "Gentoo"
        For "penguins": the species that gets t = +1, one of "Adelie", "Chinstrap" and "Gentoo".
    background : str, default "Adelie"
        For "penguins": another of these species, which gets t = -1.
    features : str or list of str, optional
        For "penguins": one or more of "bill_length_mm", "bill_depth_mm", "flipper_length_mm" and
        "body_mass_g". The default is all four.
    rows : int, default 200
        For a shape: the number of points, from 2 to a million. The classes take turns.
    noise : float, default 0.1
        For a shape: the standard deviation of the Gaussian noise on each coordinate, from 0 up.
    seed : int or None, default 0
        For a shape: fixes the random points, and None gives new ones each time. With the same
        seed, more rows only add to the points, and more noise only moves them further.

    Returns
    -------
    Dataset
        The features are its `X`, and the targets +1 and -1 are its `t`.

    Examples
    --------
    >>> load("animals", exceptions=True).X.shape
    (28, 2)
    >>> birds = load("penguins", signal="Chinstrap", features=["bill_length_mm", "body_mass_g"])
    >>> training, test = load("moons", rows=500, noise=0.3).split()
    """
    loaders: dict[str, Callable[..., Dataset]] = {
        "animals": animals,
        "penguins": penguins,
        "wdbc": biopsies,
        "iris": irises,
        "magic": showers,
    }
    for shape in shapes.SHAPES:
        loaders[shape] = partial(shapes.draw, shape)
    require_known([name], loaders)
    return loaders[name](**options)


def animals(*, exceptions: bool = False) -> Dataset:
    """Return the 24 animals that a line separates, and with `exceptions` 4 that spoil this."""
    if exceptions not in (True, False):
        raise ValueError(_("exceptions must be True or False."))
    table = read_columns("animals.csv")
    rows = slice(None) if exceptions else table["exception"] == "no"
    return Dataset(
        X=numbers(table, ANIMAL_FEATURES)[rows],
        t=np.where(table["kind"][rows] == "dangerous", 1.0, -1.0),
        feature_names=list(ANIMAL_FEATURES),
        feature_labels=[_(label) for label in ANIMAL_FEATURES.values()],
        extent=np.array([[0.0, 0.0], [4.0, 4.0]]),
        row_names=[_(name) for name in table["name"][rows]],
        signal=_("dangerous"),
        background=_("harmless"),
        notes=[_("The sizes are invented, not measured.")],
    )


def penguins(
    *,
    signal: str = "Gentoo",
    background: str = "Adelie",
    features: Sequence[str] = tuple(PENGUIN_FEATURES),
) -> Dataset:
    """Return the penguins of two species, without the birds that were not measured.

    Parameters
    ----------
    signal, background : str
        Two different ones of `PENGUIN_SPECIES`.
    features : str or sequence of str
        One or more keys of `PENGUIN_FEATURES`.
    """
    features = [features] if isinstance(features, str) else list(features)
    require_known([signal, background], PENGUIN_SPECIES)
    require_known(features, PENGUIN_FEATURES)
    if signal == background:
        message = _("signal and background are both {name!r}. Choose two different species.")
        raise ValueError(message.format(name=signal))
    if not features:
        raise ValueError(_("features is empty. Choose at least one."))

    table = read_columns("penguins.csv")
    X = numbers(table, features)
    species = table["species"]
    is_chosen = (species == signal) | (species == background)
    is_measured = ~np.isnan(X).any(axis=1)
    rows = np.flatnonzero(is_chosen & is_measured)
    classes_note = _("{signal} is the signal (t = +1), {background} the background (t = -1).")
    gaps_note = _("Birds left out because they were not measured: {count}.")
    return Dataset(
        X=X[rows],
        t=np.where(species[rows] == signal, 1.0, -1.0),
        feature_names=features,
        feature_labels=[_(PENGUIN_FEATURES[name]) for name in features],
        extent=extent_of(X[rows]),
        row_names=[f"{species[row]} {row + 1}" for row in rows],
        signal=signal,
        background=background,
        notes=[
            classes_note.format(signal=signal, background=background),
            gaps_note.format(count=is_chosen.sum() - len(rows)),
        ],
    )


def biopsies() -> Dataset:
    """Return the Wisconsin breast biopsies, malignant against benign."""
    note = _("Malignant is the signal (t = +1), benign the background (t = -1).")
    classes = {"malignant": _("malignant"), "benign": _("benign")}
    return _read_two_classes("wdbc.csv", "diagnosis", classes, [note])


def irises() -> Dataset:
    """Return Fisher's irises, setosa against versicolor."""
    note = _("Setosa is the signal (t = +1), versicolor the background (t = -1).")
    classes = {"setosa": "setosa", "versicolor": "versicolor"}
    return _read_two_classes("iris.csv", "species", classes, [note])


def showers() -> Dataset:
    """Return the simulated showers of the MAGIC telescope, gamma rays against hadrons."""
    notes = [
        _("Gamma rays are the signal (t = +1), hadrons the background (t = -1)."),
        _("The events are simulated, and far poorer in background than the real sky."),
    ]
    classes = {"g": _("gamma ray"), "h": _("hadron")}
    return _read_two_classes("magic.csv", "class", classes, notes)


def _read_two_classes(file: str, label: str, classes: dict[str, str], notes: list[str]) -> Dataset:
    """Return the rows of two classes, with every column but the `label` as a feature.

    `classes` leads from the labels in the file to the names that are shown, the signal's first.
    """
    signal, background = classes.keys()
    table = read_columns(file)
    labels = table.pop(label)
    rows = (labels == signal) | (labels == background)
    X = numbers(table, table.keys())[rows]
    return Dataset(
        X=X,
        t=np.where(labels[rows] == signal, 1.0, -1.0),
        feature_names=list(table),
        feature_labels=list(table),
        extent=extent_of(X),
        row_names=[str(row + 1) for row in range(len(X))],
        signal=classes[signal],
        background=classes[background],
        notes=notes,
    )


def require_known(names: Sequence[str], known: Collection[str]) -> None:
    """Raise a ValueError that lists the `known` names if one of the `names` is not among them."""
    for name in names:
        if name not in known:
            message = _("There is no {name!r}. Choose from: {known}.")
            raise ValueError(message.format(name=name, known=", ".join(known)))
