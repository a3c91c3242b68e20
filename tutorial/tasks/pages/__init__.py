"""Show an exercise as a page of a lesson, a puzzle or a drill."""
