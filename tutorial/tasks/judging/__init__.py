"""Whether a move meets a task's goal, and whether a task is fair."""
