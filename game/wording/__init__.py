"""Turning facts from the engine and the coach into sentences, in the active language."""
