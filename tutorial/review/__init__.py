"""The review of a finished deal: move by move, with what each of the player's moves cost."""
