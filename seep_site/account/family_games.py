"""Games between people in a file. The file's copy is a record: nobody can play on in it."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from uuid import UUID

from msgspec.structs import replace

from game.play.models import games_of
from game.players.models import Player
from game.players.timestamps import in_ticks
from seep_site.account.copy_order import has_finished_deals_of
from seep_site.account.copy_rows import read_games
from seep_site.account.schema import Game


def to_be_stored(player: Player, games: Iterable[Game]) -> Iterator[Game]:
    """Yield a file's games as they are stored, less those that the player still has a seat at."""
    tables = _tables_of(player)
    for game in games:
        if _is_at(tables, player, game):
            continue
        if not game.shared or game.outcome:
            yield game
        elif finished := [deal for deal in game.deals if deal.own_score is not None]:
            yield replace(game, outcome="left", deals=finished)


def needless_records(holder: Player, other: Player) -> list[UUID]:
    """Return the holder's games from files that the other player has at the table itself."""
    tables = _tables_of(other)
    records = holder.baazis.filter(invitation=None).values_list("pk", "started")
    twins = [pk for pk, started in records if in_ticks(started) in tables]
    return [game.id for game in read_games(holder, twins) if _is_at(tables, other, game)]


def _tables_of(player: Player) -> dict[datetime, UUID]:
    """Return the player's games with people on this site, by when each started."""
    games = games_of(player).exclude(invitation=None).values_list("started", "pk")
    return {in_ticks(started): pk for started, pk in games}


def _is_at(tables: dict[datetime, UUID], player: Player, copy: Game) -> bool:
    table = tables.get(in_ticks(copy.started))
    games = read_games(player, [table]) if table else []
    return any(has_finished_deals_of(game, copy) for game in games)
