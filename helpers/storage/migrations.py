"""Bring a packed model of an earlier format up to the current one, so that it scores as it did."""

from typing import Any

NETS = ("Neuron", "MLP", "PlaneNet", "RBFNetwork")


def upgraded(packed: Any, version: int) -> Any:
    """Return the `packed` model, which has this format `version`, in the current format."""
    return _from_format_1(packed) if version == 1 else packed


def _from_format_1(value: Any) -> Any:
    if isinstance(value, list):
        return [_from_format_1(item) for item in value]
    if not isinstance(value, dict) or "array" in value:
        return value
    value = {name: _from_format_1(item) for name, item in value.items()}
    kind = value.get("kind")
    if "n_features_in" in value.get("fitted", ()):
        value["fitted"]["limits"] = None  # no feature was clipped
    if kind in NETS:
        value["settings"]["balanced"] = False
    if kind == "Fisher":
        value["settings"]["shrinkage"] = 0.0
    if kind == "SVM" and value["settings"]["sigma"] == "auto":
        value["settings"]["sigma"] = "scale"
    if kind == "Encoding":
        value["settings"] = _encoding_settings(value["settings"])
    return value


def _encoding_settings(old: dict[str, Any]) -> dict[str, Any]:
    units = dict(old["units"]["pairs"]) if old["units"] else {}
    separator, mark = old["style"]["tuple"] if old["style"] else (None, "")
    columns = []
    for name, categories in old["columns"]["pairs"]:
        if categories is None:
            kind = "NumberFeature"
            settings = {"unit": units.get(name), "mark": mark}
        else:
            kind = "CategoryFeature"
            settings = {"categories": categories}
        columns.append([name, {"kind": kind, "settings": settings | {"is_literal": True}}])
    return {
        "columns": {"pairs": columns},
        "headless": old["headless"],
        "separator": separator,
        "marks": mark,
    }
