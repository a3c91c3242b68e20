"""Puzzles: tasks that stand alone outside the lessons, and the trainer that chooses them."""
