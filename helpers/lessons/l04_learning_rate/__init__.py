"""Lesson 4: The learning rate."""
