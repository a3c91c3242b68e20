"""The guest behind the cookie."""
