"""The deal again, on packed integers and memoised, because the engine is too slow to search.

A test holds its moves and its scores to the engine's under random switches.
"""
