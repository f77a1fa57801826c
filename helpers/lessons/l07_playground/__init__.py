"""Lesson 7: The playground."""
