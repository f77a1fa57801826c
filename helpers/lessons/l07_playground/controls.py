"""The playground's controls, and the settings that they stand for."""

from collections.abc import Mapping, Sequence
from typing import Any

from helpers.classifiers.plane_net import FEATURES, PlaneNet
from helpers.datasets.shapes import SHAPES
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l07_playground.training_run import MAX_EPOCHS

LAYERS, WIDEST, GAMMA = 4, 32, 0.9
DRAWN, ERASER = "drawn", 0
DEFAULTS: dict[str, Any] = {
    "data": "rings",
    "noise": 0.1,
    "features": ("x1", "x2"),
    "hidden": (6,),
    "activation": "tanh",
    "cost": "squared error",
    "optimizer": "gd",
    "learning_rate": 0.1,
    "batch_size": 20,
    "penalty": "l2",
    "decay": 0.0,
    "epochs": 0,
}


class PlaygroundControls:
    """`start` has a value for each key of `DEFAULTS`."""

    def __init__(self, lab: Lab, start: Mapping[str, Any]) -> None:
        self._lab, self._start = lab, start
        self.first_epochs = self._number("epochs", 0, MAX_EPOCHS)
        lab.new_row(_("Data"))
        shapes = {_(label): name for name, (label, _shape) in SHAPES.items()}
        self.data = self._menu("data", _("shape"), shapes | {_("drawn by hand"): DRAWN})
        self.noise = lab.slider(_("noise"), 0, 1, self._number("noise", 0, 1))
        tools = {_("draws ▲"): +1, _("draws ●"): -1, _("erases"): ERASER}
        self.tool = lab.choice(_("the pointer"), tools)
        _require(start, "features", set(start["features"]) <= set(FEATURES), ", ".join(FEATURES))
        self._features = {
            name: lab.switch(_(label), name in start["features"])
            for name, (label, _formula) in FEATURES.items()
        }

        lab.new_row(_("Net"))
        hidden = _widths(start)
        self._widths = [
            lab.slider(_("neurons in layer {n}").format(n=n + 1), 0, WIDEST, width, step=1)
            for n, width in enumerate([*hidden, *[0] * (LAYERS - len(hidden))])
        ]
        parts = {
            _("tanh"): "tanh",
            _("ReLU"): "relu",
            _("sigmoid"): "sigmoid",
            _("linear"): "linear",
        }
        activation = self._menu("activation", _("activation"), parts)
        costs = {_("squared error"): "squared error", _("cross-entropy"): "cross-entropy"}
        self._net_menus = {"activation": activation, "cost": self._menu("cost", _("cost"), costs)}
        self.of_net = [*self._features.values(), *self._widths, *self._net_menus.values()]

        lab.new_row(_("Training"))
        methods = {
            _("plain descent"): "gd",
            _("momentum"): "momentum",
            _("RPROP"): "rprop",
            _("Adam"): "adam",
        }
        sizes = {str(size): size for size in (1, 5, 10, 20, 50, 100)} | {_("all rows"): 0}
        strengths = {
            f"{value:g}": value for value in (0.0, 1e-4, 3e-4, 0.001, 0.003, 0.01, 0.03, 0.1)
        }
        rate = self._number("learning_rate", 0.001, 10)
        self._training = {
            "optimizer": self._menu("optimizer", _("optimiser"), methods),
            "learning_rate": lab.log_slider(_("learning rate η"), 0.001, 10, rate, steps=10),
            "batch_size": self._menu("batch_size", _("batch size"), sizes),
            "penalty": self._menu("penalty", _("kind of decay"), {"L2": "l2", "L1": "l1"}),
            "decay": self._menu("decay", _("decay λ"), strengths),
        }
        self.of_training = list(self._training.values())

    def model(self, seed: int) -> PlaneNet:
        """An unfitted model with the present settings."""
        chosen = {
            name: control.value for name, control in (self._net_menus | self._training).items()
        }
        if chosen["optimizer"] == "momentum":
            chosen |= {"optimizer": "gd", "momentum": GAMMA}
        if chosen["optimizer"] == "rprop" or not chosen["batch_size"]:
            chosen["batch_size"] = None
        return PlaneNet(
            features=tuple(name for name, switch in self._features.items() if switch.value),
            hidden=tuple(slider.value for slider in self._widths if slider.value),
            restarts=1,
            validation_share=0,
            seed=seed,
            **chosen,
        )

    def _menu(self, name: str, label: str, options: Mapping[str, object]) -> Any:
        values = list(options.values())
        value = 0 if name == "batch_size" and self._start[name] is None else self._start[name]
        _require(self._start, name, value in values, ", ".join(map(repr, values)))
        return self._lab.choice(label, options, values[values.index(value)])

    def _number(self, name: str, low: float, high: float) -> float:
        value = self._start[name]
        holds = isinstance(value, int | float) and low <= value <= high
        _require(self._start, name, holds, f"{low} … {high}")
        return float(value)


def _widths(start: Mapping[str, Any]) -> Sequence[int]:
    hidden = start["hidden"] if isinstance(start["hidden"], list | tuple) else [start["hidden"]]
    holds = len(hidden) <= LAYERS and all(width in range(1, WIDEST + 1) for width in hidden)
    limits = _("up to {layers} layers of 1 … {widest} neurons").format(layers=LAYERS, widest=WIDEST)
    _require(start, "hidden", holds, limits)
    return hidden


def _require(start: Mapping[str, Any], name: str, holds: bool, choices: str) -> None:
    if not holds:
        message = _("The playground cannot start with {name}={value!r}. Choose from: {known}.")
        raise ValueError(message.format(name=name, value=start[name], known=choices))
