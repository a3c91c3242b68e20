"""The arena, which plays bots against each other: `python -m game.bots.arena expert club`."""
