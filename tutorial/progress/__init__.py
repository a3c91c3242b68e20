"""The home page, the progress page, and what to do next."""
