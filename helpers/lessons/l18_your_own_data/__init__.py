"""Lesson 18: Your own data."""
