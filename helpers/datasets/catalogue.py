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
    """A fresh copy of a bundled data set.

    - `load("animals")`: 24 invented animals; `exceptions=True` adds 4 that no line separates.
    - `load("penguins")`: Gentoo against Adelie; choose with `signal`, `background` and `features`.
    - `load("wdbc")`: 569 breast biopsies with 30 features, malignant against benign.
    - `load("iris")`: 100 of Fisher's flowers, setosa against versicolor.
    - `load("magic")`: 19,020 simulated showers in a telescope, gamma rays against hadrons.
    - `load("moons")`, and so on: an invented shape; choose `rows`, `noise` and `seed`.
    """
    loaders: dict[str, Callable[..., Dataset]] = {
        "animals": animals,
        "penguins": penguins,
        "wdbc": biopsies,
        "iris": irises,
        "magic": showers,
        **{name: partial(shapes.draw, name) for name in shapes.SHAPES},
    }
    require_known([name], loaders)
    return loaders[name](**options)


def animals(*, exceptions: bool = False) -> Dataset:
    if exceptions not in (True, False):
        raise ValueError(_("exceptions must be True or False."))
    table = read_columns("animals.csv")
    rows = bool(exceptions) | (table["exception"] == "no")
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
    features = [features] if isinstance(features, str) else list(features)
    require_known([signal, background], PENGUIN_SPECIES)
    require_known(features, PENGUIN_FEATURES)
    if signal == background:
        message = _("signal and background are both {name!r}. Choose two different species.")
        raise ValueError(message.format(name=signal))
    if not features:
        raise ValueError(_("features is empty. Choose at least one."))

    table = read_columns("penguins.csv")
    X, species = numbers(table, features), table["species"]
    chosen = (species == signal) | (species == background)
    rows = np.flatnonzero(chosen & ~np.isnan(X).any(axis=1))
    classes = _("{signal} is the signal (t = +1), {background} the background (t = -1).")
    gaps = _("Birds left out because they were not measured: {count}.")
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
            classes.format(signal=signal, background=background),
            gaps.format(count=chosen.sum() - len(rows)),
        ],
    )


def biopsies() -> Dataset:
    note = _("Malignant is the signal (t = +1), benign the background (t = -1).")
    classes = {"malignant": _("malignant"), "benign": _("benign")}
    return _labelled("wdbc.csv", "diagnosis", classes, note)


def irises() -> Dataset:
    note = _("Setosa is the signal (t = +1), versicolor the background (t = -1).")
    return _labelled("iris.csv", "species", {"setosa": "setosa", "versicolor": "versicolor"}, note)


def showers() -> Dataset:
    note = _("Gamma rays are the signal (t = +1), hadrons the background (t = -1).")
    simulated = _("The events are simulated, and far poorer in background than the real sky.")
    return _labelled("magic.csv", "class", {"g": _("gamma ray"), "h": _("hadron")}, note, simulated)


def _labelled(file: str, label: str, classes: dict[str, str], *notes: str) -> Dataset:
    """`classes` has words for the signal's label, and then for the background's."""
    table, (signal, background) = read_columns(file), classes
    labels = table.pop(label)
    X = numbers(table, table)[rows := (labels == signal) | (labels == background)]
    return Dataset(
        X=X,
        t=np.where(labels[rows] == signal, 1.0, -1.0),
        feature_names=list(table),
        feature_labels=list(table),
        extent=extent_of(X),
        row_names=[str(row + 1) for row in range(len(X))],
        signal=classes[signal],
        background=classes[background],
        notes=list(notes),
    )


def require_known(names: Sequence[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            message = _("There is no {name!r}. Choose from: {known}.")
            raise ValueError(message.format(name=name, known=", ".join(known)))
