"""The card table: the page that lessons, puzzles and games all use to show a deal."""
