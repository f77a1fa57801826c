"""A folder for each lesson, with its labs, its `figures.py` and its `exercises.py`.

A lab's file has the name of the function that makes the lab. No lesson imports another.
"""
