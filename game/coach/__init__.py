"""Hints, warnings and what a move cost, from a player's view alone."""
