"""Lesson 14: The comparison."""
