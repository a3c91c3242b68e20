"""The parts of the site that teach: lessons, puzzles, drills, reviews and the rule book."""
