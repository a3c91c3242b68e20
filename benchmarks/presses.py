"""Choosing a move from the page alone. It must be cheap, since clients share the server's cores."""

import json
import re
from html import unescape
from random import Random
from typing import Any


def next_press(page: str) -> dict[str, Any] | None:
    """Return the form for the best capture or for any move, or None if it is not our turn."""
    state = dict(re.findall(r'name="(revision|warned)" value="([^"]*)"', page))
    hand = dict(re.findall(r'name="card" value="(\w+)" data-value="(\d+)"', page))
    if 'id="do-continue"' in page:
        return state | {"action": "continue"}
    if not (found := re.search(r'data-fits="([^"]*)"', page)):
        return None
    if 'id="do-bid-9"' in page:
        ranks = re.findall(r'data-place="(\w)[SHDC]"', page.partition('id="hand-label"')[2])
        return state | {"action": f"bid {max('9TJQK'.find(rank) for rank in ranks[:4]) + 9}"}
    fits = json.loads(unescape(found[1]))
    moves = [(key, *each) for key in fits for each in fits[key].items() if each[1] != "?"]
    if not moves:  # too many to list
        return state | {"action": "give-up"}
    Random(found[1]).shuffle(moves)  # the same again after a warning
    key, verb, _ = max(moves, key=_points_taken)
    picked = key.split()
    return state | {
        "action": verb,
        "card": [each for each in picked if each in hand],
        "house": [each for each in picked if each.isdecimal()],
        "floor": [each for each in picked if each not in hand and not each.isdecimal()],
    }


def is_over(page: str) -> bool:
    return 'id="take-back"' not in page and 'id="do-continue"' not in page


def _points_taken(move: tuple[str, str, str]) -> int:
    _, verb, wins = move
    return 1 + int(re.sub(r"\D", "", wins) or 0) if verb == "take" else 0
