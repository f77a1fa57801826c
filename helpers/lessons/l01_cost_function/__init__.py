"""Lesson 1: Target and cost function."""
