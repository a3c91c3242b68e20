"""The commands that mine and prove puzzles."""
