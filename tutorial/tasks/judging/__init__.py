"""Decide whether moves meet a task's goal, and check that a task is fair."""
