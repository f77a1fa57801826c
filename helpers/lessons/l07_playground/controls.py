"""The playground's controls, and the settings that they stand for."""

from collections.abc import Mapping, Sequence
from typing import Any

from helpers.classifiers.plane_net import FEATURES, PlaneNet
from helpers.datasets.shapes import SHAPES
from helpers.labs.lab import Lab
from helpers.language import _
from helpers.lessons.l07_playground.trainer import MAX_EPOCHS

MAX_LAYERS = 4
MAX_WIDTH = 32
LOWEST_ETA = 0.001
HIGHEST_ETA = 10
GAMMA = 0.9  # of the optimiser "momentum"
BATCH_SIZES = (1, 5, 10, 20, 50, 100)
DECAYS = (0.0, 1e-4, 3e-4, 0.001, 0.003, 0.01, 0.03, 0.1)

# Special values in the menus of the shape, the pointer's tool and the batch size.
DRAWN = "drawn"
ERASER = 0  # the other two tools are the targets that they draw
ALL_ROWS = 0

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
    """Three rows of controls: for the data, the net and the training.

    Parameters
    ----------
    lab : Lab
        Gets the controls.
    start : dict
        A value for each key of `DEFAULTS`. One that its control cannot show raises a `ValueError`.
    """

    def __init__(self, lab: Lab, start: Mapping[str, Any]) -> None:
        self._lab = lab
        self._start = dict(start)
        if start["batch_size"] is None:
            self._start["batch_size"] = ALL_ROWS
        self.first_epochs = self._checked_number("epochs", 0, MAX_EPOCHS)
        self._add_data_row()
        self._add_net_row()
        self._add_training_row()

    @property
    def net_controls(self) -> list[Any]:
        """The controls whose change makes it a different net."""
        return [*self._features.values(), *self._widths, self._activation, self._cost]

    @property
    def training_controls(self) -> list[Any]:
        """The controls that can change while the same net trains on."""
        return [self._optimizer, self._learning_rate, self._batch_size, self._penalty, self._decay]

    def model(self, seed: int) -> PlaneNet:
        """Return an unfitted model with the present settings, and this random `seed`."""
        optimizer = self._optimizer.value
        momentum = 0.0
        if optimizer == "momentum":
            optimizer = "gd"
            momentum = GAMMA
        batch_size = self._batch_size.value
        if batch_size == ALL_ROWS or optimizer == "rprop":  # RPROP needs the exact gradient's signs
            batch_size = None
        return PlaneNet(
            features=tuple(name for name, switch in self._features.items() if switch.value),
            hidden=tuple(slider.value for slider in self._widths if slider.value > 0),
            activation=self._activation.value,
            cost=self._cost.value,
            optimizer=optimizer,
            momentum=momentum,
            learning_rate=self._learning_rate.value,
            batch_size=batch_size,
            penalty=self._penalty.value,
            decay=self._decay.value,
            restarts=1,
            validation_share=0,
            seed=seed,
        )

    def _add_data_row(self) -> None:
        self._lab.new_row(_("Data"))
        shapes = {_(label): name for name, (label, _shape) in SHAPES.items()}
        shapes[_("drawn by hand")] = DRAWN
        self.shape = self._menu("data", _("shape"), shapes)
        self.noise = self._lab.slider(_("noise"), 0, 1, self._checked_number("noise", 0, 1))
        tools = {_("draws ▲"): +1, _("draws ●"): -1, _("erases"): ERASER}
        self.tool = self._lab.choice(_("the pointer"), tools)

        ticked = self._start["features"]
        if not set(ticked).issubset(FEATURES):
            raise self._bad_setting("features", allowed=", ".join(FEATURES))
        self._features = {
            name: self._lab.switch(_(label), name in ticked)
            for name, (label, _formula) in FEATURES.items()
        }

    def _add_net_row(self) -> None:
        self._lab.new_row(_("Net"))
        hidden = self._checked_widths()
        self._widths = []
        for layer in range(MAX_LAYERS):
            label = _("neurons in layer {n}").format(n=layer + 1)
            width = hidden[layer] if layer < len(hidden) else 0
            self._widths.append(self._lab.slider(label, 0, MAX_WIDTH, width, step=1))
        activations = {
            _("tanh"): "tanh",
            _("ReLU"): "relu",
            _("sigmoid"): "sigmoid",
            _("linear"): "linear",
        }
        self._activation = self._menu("activation", _("activation"), activations)
        costs = {_("squared error"): "squared error", _("cross-entropy"): "cross-entropy"}
        self._cost = self._menu("cost", _("cost"), costs)

    def _add_training_row(self) -> None:
        self._lab.new_row(_("Training"))
        eta = self._checked_number("learning_rate", LOWEST_ETA, HIGHEST_ETA)
        optimizers = {
            _("plain descent"): "gd",
            _("momentum"): "momentum",
            _("RPROP"): "rprop",
            _("Adam"): "adam",
        }
        self._optimizer = self._menu("optimizer", _("optimiser"), optimizers)
        self._learning_rate = self._lab.log_slider(
            _("learning rate η"), LOWEST_ETA, HIGHEST_ETA, eta, steps=10
        )
        batch_sizes = {str(size): size for size in BATCH_SIZES}
        batch_sizes[_("all rows")] = ALL_ROWS
        self._batch_size = self._menu("batch_size", _("batch size"), batch_sizes)
        self._penalty = self._menu("penalty", _("kind of decay"), {"L2": "l2", "L1": "l1"})
        decays = {f"{decay:g}": decay for decay in DECAYS}
        self._decay = self._menu("decay", _("decay λ"), decays)

    def _menu(self, setting: str, label: str, options: Mapping[str, object]) -> Any:
        """Add a menu that starts on the setting's value."""
        for value in options.values():
            if value == self._start[setting]:
                return self._lab.choice(label, options, value)  # the menu's own 0.0 for a given 0
        raise self._bad_setting(setting, allowed=", ".join(map(repr, options.values())))

    def _checked_number(self, setting: str, low: float, high: float) -> float:
        value = self._start[setting]
        if isinstance(value, int | float) and low <= value <= high:
            return float(value)
        raise self._bad_setting(setting, allowed=f"{low} … {high}")

    def _checked_widths(self) -> Sequence[int]:
        hidden = self._start["hidden"]
        widths = hidden if isinstance(hidden, list | tuple) else [hidden]
        if len(widths) <= MAX_LAYERS and all(width in range(1, MAX_WIDTH + 1) for width in widths):
            return widths
        limits = _("up to {layers} layers of 1 … {widest} neurons")
        raise self._bad_setting(
            "hidden", allowed=limits.format(layers=MAX_LAYERS, widest=MAX_WIDTH)
        )

    def _bad_setting(self, setting: str, allowed: str) -> ValueError:
        message = _("The playground cannot start with {name}={value!r}. Choose from: {known}.")
        return ValueError(message.format(name=setting, value=self._start[setting], known=allowed))
