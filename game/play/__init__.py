"""A stored baazi against a bot, and its pages."""
