"""The one card table, shared by lessons, puzzles and games."""
