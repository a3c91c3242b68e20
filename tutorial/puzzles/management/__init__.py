"""Management commands for the puzzles."""
