"""The pages of a game: the lobby, the invitation, the seats and the table."""
