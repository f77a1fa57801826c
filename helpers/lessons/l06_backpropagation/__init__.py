"""Lesson 6: Hidden layers and backpropagation."""
