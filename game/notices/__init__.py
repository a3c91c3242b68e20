"""Notices by Web Push, which tell a player that a game with people is waiting for them."""
