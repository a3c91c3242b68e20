"""The commands that help to write lessons."""
