"""Stored games against bots or other people, and their pages."""
