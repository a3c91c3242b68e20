"""A game as it is stored: reading it from one seat, and every change to it."""
