"""Exporting all of a player's data as a JSON file, or several if one would be too large to load."""

import json
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import urlsplit
from uuid import UUID

import msgspec
from django.db.models import Count

from game.circles.models import Tally
from game.circles.overview import TOTALS
from game.notices.models import Subscription
from game.play.models import games_of
from game.play.stored.unseen_cards import with_unseen_dealt_anew
from game.players.models import Player
from seep_site.account import schema
from seep_site.account.copy_merge import GAMES, PADS, C, Kind
from seep_site.account.pacing import in_batches
from seep_site.account.progress_rows import progress_of
from seep_site.account.versions import for_a_file

# A deal takes at most 4 KB, so a file, with its progress, stays well within LARGEST_UPLOAD.
DEALS_PER_FILE = 5000
PAD_SIZE_IN_DEALS = 10  # a full score pad takes as much space as this many deals

Sized = tuple[UUID, int]  # the id of a game or a pad, and its size in deals


def file_count(player: Player) -> int:
    """Return how many files the player's export is split into."""
    return 1 + sum(size for _pk, size in (*_games(player), *_pads(player))) // (DEALS_PER_FILE + 1)


def export_file(player: Player, part: int = 1) -> IO[bytes]:
    """Write one part of the player's export to a temporary file, and return the open file.

    Each of n parts has every nth game and pad, and can be loaded on its own. The file is ASCII, so
    that an editor's choice of encoding cannot damage it.
    """
    share = slice(part - 1, None, file_count(player))
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    file.writelines(_export(player, _games(player)[share], _pads(player)[share], share))
    file.seek(0)
    return file


def export_of(player: Player, games: list[UUID], pads: list[UUID]) -> Iterator[bytes]:
    """Yield, in pieces, an export with the player's progress and only these games and pads."""
    return _export(player, [(pk, 1) for pk in games], [(pk, 1) for pk in pads], slice(None))


def _export(player: Player, games: list[Sized], pads: list[Sized], share: slice) -> Iterator[bytes]:
    progress = for_a_file(progress_of(player))
    progress.own_puzzles = progress.own_puzzles[share]
    yield _text(progress).removesuffix(b"}")
    yield b',\n"circles":' + _text(_memberships(player))
    yield b',\n"subscriptions":' + _text(_subscriptions(player))
    yield b',\n"games":['
    yield from _json_lines(player, GAMES, games)
    yield b'],\n"pads":['
    yield from _json_lines(player, PADS, pads)
    yield b"]}\n"


def _memberships(player: Player) -> list[schema.Membership]:
    found = []
    for own in player.memberships.select_related("circle"):
        totals = Tally.objects.filter(one=own, other=own).values(*TOTALS).first() or {}
        about = (own.circle.title, own.name, own.joined, own.is_founder, own.circle.rules)
        found.append(schema.Membership(*about, **totals))
    return found


def _subscriptions(player: Player) -> list[schema.PushSubscription]:
    return [
        schema.PushSubscription(urlsplit(row.endpoint).netloc, row.language, row.zone, row.created)
        for row in Subscription.objects.filter(device__player=player).order_by("pk")
    ]


def _games(player: Player) -> list[Sized]:
    games = games_of(player).annotate(size=Count("deals")).order_by("started", "pk")
    return list(games.values_list("pk", "size"))


def _pads(player: Player) -> list[Sized]:
    ids = player.pads.order_by("started", "pk").values_list("pk", flat=True)
    return [(pk, PAD_SIZE_IN_DEALS) for pk in ids]


def _json_lines(player: Player, kind: Kind[C], rows: Iterable[Sized]) -> Iterator[bytes]:
    """Yield each game or pad as a line of JSON, reshuffling the hidden cards of a deal in play."""
    separator = b"\n"
    for batch in in_batches(rows, lambda row: row[1]):
        for each in kind.read(player, [pk for pk, _size in batch]):
            each.lineage = [(first, name) for first, name in each.lineage if first <= each.revision]
            if isinstance(each, schema.Game) and not each.outcome:
                last = each.deals[-1]
                last.start, last.moves = with_unseen_dealt_anew(last.start, last.moves, last.seat)
            yield separator + _text(each)
            separator = b",\n"


def _text(record: object) -> bytes:
    return json.dumps(msgspec.to_builtins(record), separators=(",", ":")).encode()
