"""Lesson 2: Partial derivatives."""
