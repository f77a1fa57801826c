"""Lesson 15: Features and real data."""
