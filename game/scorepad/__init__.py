"""The score pad, which keeps the score of a baazi that is played with real cards."""
