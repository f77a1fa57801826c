from helpers.exercises.catalogue import all_exercises

EXERCISES = all_exercises()
