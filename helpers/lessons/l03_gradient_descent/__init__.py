"""Lesson 3: The gradient-descent iteration."""
