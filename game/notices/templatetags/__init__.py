"""Template tags for the buttons that turn notices on and off."""
