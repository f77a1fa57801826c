"""Lesson 8: The training clinic."""
