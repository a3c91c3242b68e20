"""The exercises that lessons, puzzles and drills share: goals, checking, pages and progress."""
