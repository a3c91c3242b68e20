"""The home page, and what to do next."""
