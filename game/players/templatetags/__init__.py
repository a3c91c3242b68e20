"""Template tags for forms that post."""
