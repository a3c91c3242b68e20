"""Importing games between people. An imported copy is only a record, and cannot be played on."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from uuid import UUID

from msgspec.structs import replace

from game.play.models import games_of
from game.players.models import Player
from game.players.timestamps import to_milliseconds
from seep_site.account.copy_order import has_finished_deals_of
from seep_site.account.copy_rows import read_games
from seep_site.account.schema import Game


def games_to_store(player: Player, games: Iterable[Game]) -> Iterator[Game]:
    """Yield the games from a file that should be stored.

    A shared game is skipped if the player has the original on this site. If it was still in play,
    only its finished deals are kept, and its outcome becomes "left".
    """
    originals = _shared_games_by_start(player)
    for game in games:
        if _has_original(originals, player, game):
            continue
        if not game.shared or game.outcome:
            yield game
        elif finished := [deal for deal in game.deals if deal.own_score is not None]:
            yield replace(game, outcome="left", deals=finished)


def redundant_imports(holder: Player, other: Player) -> list[UUID]:
    """Return the ids of `holder`'s imported games whose originals `other` has on this site."""
    originals = _shared_games_by_start(other)
    records = holder.baazis.filter(invitation=None).values_list("pk", "started")
    duplicates = [pk for pk, started in records if to_milliseconds(started) in originals]
    return [
        game.id for game in read_games(holder, duplicates) if _has_original(originals, other, game)
    ]


def _shared_games_by_start(player: Player) -> dict[datetime, UUID]:
    """Return the ids of the player's games with people on this site, keyed by start time."""
    games = games_of(player).exclude(invitation=None).values_list("started", "pk")
    return {to_milliseconds(started): pk for started, pk in games}


def _has_original(originals: dict[datetime, UUID], player: Player, copy: Game) -> bool:
    """Return whether one of `originals` is the copy's original, with all of its finished deals."""
    original = originals.get(to_milliseconds(copy.started))
    games = read_games(player, [original]) if original else []
    return any(has_finished_deals_of(game, copy) for game in games)
