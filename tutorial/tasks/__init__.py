"""What lessons and puzzles share: goals, the checker, hints and saved progress."""
