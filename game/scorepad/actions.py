"""Every write to a pad. Each is a compare-and-swap on its revision, as for a baazi."""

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
    """A new pad, unless one just like it is still empty: a double tap must not start two."""
    player.lock()
    if empty := Pad.live.filter(player=player, revision=0, deals=[], **fields).first():
        return empty
    spend(player, NEW_GAMES)
    return Pad.objects.create(player=player, **fields)


def save_deals(pad: Pad, revision: int | None, entries: list[Entry]) -> bool:
    only_adds = entries[: len(pad.deals)] == list(map(Entry.stored, pad.deals))
    deals = list(map(asdict, entries))
    return _swap(pad, revision, deals=deals, rewound=pad.rewound or not only_adds)


def correct_pad(pad: Pad, revision: int | None, fields: dict[str, Any]) -> bool:
    """Change a pad's rules, names and first bidder."""
    if all(getattr(pad, name) == value for name, value in fields.items()):
        return True
    before, after = read_rules(pad.rules), read_rules(fields["rules"])
    deals = [asdict(Entry.stored(each).rescored(before, after)) for each in pad.deals]
    return _swap(pad, revision, deals=deals, rewound=True, **fields)


def let_watch(pad: Pad, allowed: bool) -> None:
    """Make the link that only shows the pad, unless there is one; or end it."""
    rows = Pad.objects.filter(pk=pad.pk)
    if allowed:
        rows.filter(watch_code=None).update(watch_code=secrets.token_hex(16))
    else:
        rows.update(watch_code=None)


def delete_pad(pad: Pad, revision: int | None) -> bool:
    return _swap(pad, revision, deleted=True, rewound=True, deals=[], names=[""] * len(pad.names))


def _swap(pad: Pad, revision: int | None, **changes: object) -> bool:
    unchanged = Pad.objects.filter(pk=pad.pk, revision=pad.revision)
    changes |= {"revision": pad.revision + 1, "format": FORMAT}
    return revision == pad.revision and bool(unchanged.update(**changes))
