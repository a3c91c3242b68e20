"""Bots against each other: `python -m game.bots.arena expert club`."""
