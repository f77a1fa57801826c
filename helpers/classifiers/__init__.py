"""Models with `fit` and `predict`."""
