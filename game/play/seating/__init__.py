"""Who sits where in a game between people, and how a seat changes hands."""
