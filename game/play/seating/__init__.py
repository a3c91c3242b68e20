"""Seating people in a shared game, and moving a seat from one holder to another."""
