"""Keeping the score of a baazi that is played with real cards."""
