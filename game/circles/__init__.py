"""Circles: named groups of people who keep playing together, with one link and a tally."""
