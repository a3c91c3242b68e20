"""Reading a stored game from one player's seat, and writing changes to it."""
