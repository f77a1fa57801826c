"""Lesson 9: Overfitting and early stopping."""
