"""Lesson 11: Fisher's discriminant."""
