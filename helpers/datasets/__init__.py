"""Bundled and invented data sets, and how their rows are split, scaled and prepared."""
