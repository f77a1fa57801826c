"""Reusable panels. Each is made once on an `Axes` and then updated."""
