"""An exercise as a page, for a lesson or a puzzle."""
