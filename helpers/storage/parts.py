"""Models as plain JSON values, and back. Every name in the two tables is a part of the format."""

from dataclasses import fields, is_dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from helpers.classifiers import kernels, likelihood
from helpers.classifiers.committee import Committee
from helpers.classifiers.fisher import Fisher
from helpers.classifiers.hopfield import Hopfield
from helpers.classifiers.jordan import Jordan
from helpers.classifiers.mlp import MLP
from helpers.classifiers.neuron import Neuron
from helpers.classifiers.plane_net import PlaneNet
from helpers.classifiers.rbf import RBFNetwork
from helpers.classifiers.svm import SVM
from helpers.datasets.preparation import Preparation
from helpers.datasets.scaling import Scaling
from helpers.evaluation.analysis import Analysis
from helpers.evaluation.tuning import Tuned
from helpers.language import _
from helpers.networks import activations, costs
from helpers.networks.network import Layer, Network
from helpers.networks.propagations import RADIAL_DISTANCE, WEIGHTED_SUM
from helpers.tables.category_features import CategoryFeature
from helpers.tables.encoding import Encoding
from helpers.tables.number_features import NumberFeature, Span

_LABELS = "classes_ n_features_in_ _columns limits_ "
_NET = "network_ weights_ scaling_"
# The attributes that `fit` sets. In the file, their names have no underscores at either end.
FITTED: dict[type, str] = {
    Neuron: _LABELS + "weights_",
    MLP: _LABELS + _NET,
    PlaneNet: _LABELS + _NET,
    RBFNetwork: _LABELS + _NET,
    Fisher: _LABELS + "weights_ separation_",
    SVM: _LABELS + "support_ votes_ vectors_ _bias kernel_ scaling_ converged_",
    likelihood.LikelihoodRatio: _LABELS + "estimate_",
    Committee: _LABELS + "nets_",
    Tuned: _LABELS + "chosen_ model_",
    Analysis: "preparation_ model_ cut_ feature_names_ classes_ encoding_",
    Hopfield: "shape_ weights_",
    Jordan: "network_ weights_ _of_X _of_t",
    likelihood.Bells: "_scaling _classes _kernel",
    likelihood.Histogram: "edges _cells _log_ratios",
}
PLAIN = (
    Scaling,
    Preparation,
    Encoding,
    NumberFeature,
    CategoryFeature,
    Span,
    Layer,
    kernels.Linear,
    kernels.Polynomial,
    kernels.Gaussian,
)
KINDS: dict[str, Any] = {kind.__name__: kind for kind in (*FITTED, *PLAIN)}
NAMED: dict[str, object] = {**activations.BY_NAME, **costs.BY_NAME, "bell": activations.BELL}
NAMED |= {"weighted sum": WEIGHTED_SUM, "radial distance": RADIAL_DISTANCE}
_NAMES = {type(part): name for name, part in NAMED.items()}


def pack(model: Any) -> dict[str, Any]:
    """Return a `model`, or a part of one, as plain JSON values."""
    kind = type(model)
    if KINDS.get(kind.__name__) is not kind:
        raise ValueError(_("A {kind} cannot be saved as a model.").format(kind=kind.__name__))
    names = (
        [field.name for field in fields(model)]
        if is_dataclass(model)
        else getattr(kind, "_fields", [])
    )
    packed = {
        "kind": kind.__name__,
        "settings": {name: _pack(getattr(model, name)) for name in names},
    }
    fitted = FITTED.get(kind, "").split()
    if fitted and all(hasattr(model, name) for name in fitted):
        packed["fitted"] = {name.strip("_"): _pack(getattr(model, name)) for name in fitted}
    return packed


def unpack(packed: dict[str, Any]) -> Any:
    """Return the model that has been `packed`. This is the inverse of `pack`."""
    kind = KINDS[packed["kind"]]
    settings = {name: _unpack(value) for name, value in packed["settings"].items()}
    model = kind(**settings) if kind in PLAIN or is_dataclass(kind) else object.__new__(kind)
    for name in FITTED[kind].split() if "fitted" in packed else ():
        setattr(model, name, _unpack(packed["fitted"][name.strip("_")]))
    return model


def _pack(value: Any) -> Any:
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, np.bool_ | Integral | Real):
        number = np.asarray(value).item()
        return number if np.isfinite(number) else {"number": repr(number)}
    if isinstance(value, np.ndarray):
        flat = value.ravel().tolist()
        has_infinity = value.dtype.kind == "f" and np.isinf(value).any()
        if has_infinity or value.dtype.kind not in "biufU":
            flat = [item.hex() if isinstance(item, bytes) else _pack(item) for item in flat]
        return {"array": flat, "type": value.dtype.str.lstrip("<>|"), "shape": list(value.shape)}
    if type(value) in (list, tuple):
        items = [_pack(item) for item in value]
        return items if isinstance(value, list) else {"tuple": items}
    if isinstance(value, dict):
        return {"pairs": [[name, _pack(item)] for name, item in value.items()]}
    if isinstance(value, Network):
        return {"network": [value.features, _pack(value.layers), _pack(value.cost)]}
    return {"part": _NAMES[type(value)]} if type(value) in _NAMES else pack(value)


def _unpack(value: Any) -> Any:
    if not isinstance(value, list | dict):
        return value
    match value:
        case list():
            return [_unpack(item) for item in value]
        case {"number": text}:
            return float(text)
        case {"array": flat, "type": kind, "shape": shape}:
            items = [bytes.fromhex(item) for item in flat] if kind[0] == "S" else _unpack(flat)
            return np.array(items, dtype=kind).reshape(shape)
        case {"tuple": items}:
            return tuple(_unpack(items))
        case {"pairs": pairs}:
            return {name: _unpack(item) for name, item in pairs}
        case {"network": arguments}:
            return Network(*_unpack(arguments))
        case {"part": name}:
            return NAMED[name]
        case dict():
            return unpack(value)
    return value
