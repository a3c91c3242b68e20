"""Template tags and filters for the card table."""
