"""Lesson 17: Jordan networks."""
