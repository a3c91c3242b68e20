"""The scripted puzzles, a file for each theme, easiest first."""
