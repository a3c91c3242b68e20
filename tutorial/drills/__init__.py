"""Drills: memory and counting questions, generated from deals that the bots play."""
