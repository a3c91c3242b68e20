"""The hand-written puzzles. Each theme has a file, which lists its puzzles easiest first."""
