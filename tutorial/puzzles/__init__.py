"""Puzzles: tasks that stand alone, on the full table."""
