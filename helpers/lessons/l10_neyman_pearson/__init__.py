"""Lesson 10: Efficiency, purity and the Neyman-Pearson lemma."""
