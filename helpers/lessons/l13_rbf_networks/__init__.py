"""Lesson 13: RBF networks."""
