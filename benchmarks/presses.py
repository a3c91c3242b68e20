"""Choosing a move from the page alone. It must be cheap, since clients share the server's cores."""

import re
from random import Random
from typing import Any


def next_press(page: str) -> dict[str, Any] | None:
    """Return the form for the longest capture or for any move, or None if it is not our turn."""
    state = dict(re.findall(r'name="(revision|warned)" value="([^"]*)"', page))
    if 'id="do-continue"' in page:
        return state | {"action": "continue"}
    if 'id="do-hint"' not in page or '<h1 class="waiting"' in page or is_over(page):
        return None
    if 'id="do-bid-9"' in page:
        ranks = re.findall(r'data-place="(\w)[SHDC]"', page.partition('id="hand-label"')[2])
        return state | {"action": f"bid {max('9TJQK'.find(rank) for rank in ranks[:4]) + 9}"}
    moves = re.findall(r'name="move" value="([^"]*)"', page)
    if not moves:  # too many to list
        return state | {"action": "give-up"}
    Random(moves[0]).shuffle(moves)  # the same again after a warning
    return state | {"move": max(moves, key=lambda move: len(move) * move.startswith("take"))}


def is_over(page: str) -> bool:
    return 'id="take-back"' not in page and 'id="do-continue"' not in page
