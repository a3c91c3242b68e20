"""The writes to a score pad.

Changing or deleting a pad is a compare-and-swap on its revision, as for a baazi. Those functions
return False, and write nothing, if the pad is no longer at the given revision.
"""

import secrets
from dataclasses import asdict
from typing import Any

from django.db import transaction

from game.engine.notation.rules import read_rules
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.scorepad.entry import Entry
from game.scorepad.models import FORMAT, Pad


@transaction.atomic
def start_pad(player: Player, fields: dict[str, Any]) -> Pad:
    """Create a pad, which counts against the player's limit on new games.

    If the player has an identical unused pad, return that, so that a double tap does not make two.
    """
    player.lock()
    if empty := Pad.live.filter(player=player, revision=0, deals=[], **fields).first():
        return empty
    spend(player, NEW_GAMES)
    return Pad.objects.create(player=player, **fields)


def save_deals(pad: Pad, revision: int | None, entries: list[Entry]) -> bool:
    """Replace the pad's deals with `entries`. Return False on a revision conflict."""
    only_adds = entries[: len(pad.deals)] == list(map(Entry.stored, pad.deals))
    deals = list(map(asdict, entries))
    return _compare_and_swap(pad, revision, deals=deals, rewound=pad.rewound or not only_adds)


def correct_pad(pad: Pad, revision: int | None, fields: dict[str, Any]) -> bool:
    """Change a pad's rules, names and first bidder. Return False on a revision conflict.

    If nothing would change, return True without checking the revision.
    """
    if all(getattr(pad, name) == value for name, value in fields.items()):
        return True
    before, after = read_rules(pad.rules), read_rules(fields["rules"])
    deals = [asdict(Entry.stored(each).after_rule_change(before, after)) for each in pad.deals]
    return _compare_and_swap(pad, revision, deals=deals, rewound=True, **fields)


def set_watch_link(pad: Pad, allowed: bool) -> None:
    """Create the pad's read-only link if it has none, or revoke the link if not `allowed`."""
    rows = Pad.objects.filter(pk=pad.pk)
    if allowed:
        rows.filter(watch_code=None).update(watch_code=secrets.token_hex(16))
    else:
        rows.update(watch_code=None)


def delete_pad(pad: Pad, revision: int | None) -> bool:
    """Mark the pad as deleted and erase its deals and names. Return False on a conflict."""
    return _compare_and_swap(
        pad, revision, deleted=True, rewound=True, deals=[], names=[""] * len(pad.names)
    )


def _compare_and_swap(pad: Pad, revision: int | None, **changes: object) -> bool:
    """Apply the changes if the pad is still at `revision`, and return whether it was."""
    unchanged = Pad.objects.filter(pk=pad.pk, revision=pad.revision)
    changes |= {"revision": pad.revision + 1, "format": FORMAT}
    return revision == pad.revision and bool(unchanged.update(**changes))
