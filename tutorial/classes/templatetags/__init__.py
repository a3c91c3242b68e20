"""Template tags for classes."""
