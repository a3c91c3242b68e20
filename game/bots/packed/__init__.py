"""A second implementation of the rules, on packed integers, for the bots' search.

The engine is too slow to search with. A test checks that both give the same moves and scores under
random rule switches.
"""
