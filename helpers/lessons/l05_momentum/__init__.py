"""Lesson 5: Momentum."""
