"""Template tags for languages and link previews."""
