"""Finding puzzles in played deals, and proving them. Only `own.py` uses this on the site."""
