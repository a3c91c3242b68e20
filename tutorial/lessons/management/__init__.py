"""Management commands for the lessons."""
