"""Lesson 16: Hopfield networks."""
