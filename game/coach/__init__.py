"""The coach: which move to advise, why, and when to warn. It is given only a player's view."""
