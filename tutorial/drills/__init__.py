"""Drills: what a player must carry in their head, asked of deals that the bots play."""
