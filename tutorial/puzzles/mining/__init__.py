"""Find puzzles in played deals, and prove them. On the running site only `own.py` uses this."""
