"""Lesson 12: Support vector machines."""
