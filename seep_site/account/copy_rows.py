"""Games and pads, from the database as plain values and back."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.db.models import Model

from game.play.models import Baazi, Deal
from game.players.models import Player
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from seep_site.account import schema
from seep_site.account.progress_rows import columns, fields_of
from tutorial.review.models import JudgedMove

GAME_FIELDS, DEAL_FIELDS = columns(schema.Game, Baazi), columns(schema.Deal, Deal)


def read_games(ids: Collection[UUID]) -> list[schema.Game]:
    """With every card as it lies, so these must never reach a browser."""
    judged = defaultdict(list)
    rows = JudgedMove.objects.filter(deal__baazi__in=ids).order_by("index")
    for deal_id, *fields in rows.values_list("deal", *schema.JudgedMove.__struct_fields__):
        judged[deal_id].append(schema.JudgedMove(*fields))
    # In one query, so that a move made meanwhile cannot set a game at odds with its deals.
    deals = Deal.objects.filter(baazi__in=ids).order_by("baazi__started", "baazi", "number")
    games: dict[UUID, schema.Game] = {}
    for row in deals.values("id", *DEAL_FIELDS, *(f"baazi__{name}" for name in GAME_FIELDS)):
        if row["baazi__id"] not in games:
            fields_of_game = {name: row[f"baazi__{name}"] for name in GAME_FIELDS}
            games[row["baazi__id"]] = schema.Game(**fields_of_game, deals=[])
        deal = schema.Deal(**{name: row[name] for name in DEAL_FIELDS}, judged=judged[row["id"]])
        games[row["baazi__id"]].deals.append(deal)
    return list(games.values())


def read_pads(ids: Collection[UUID]) -> list[schema.Pad]:
    rows = Pad.objects.filter(pk__in=ids).order_by("started", "pk")
    return [
        schema.Pad(**row | {"deals": list(map(Entry.stored, row["deals"]))})
        for row in rows.values(*columns(schema.Pad, Pad))
    ]


def write_pads(player: Player, pads: Sequence[schema.Pad], held: Sequence[schema.Pad]) -> None:
    rows = (fields_of(pad, Pad) | {"deals": list(map(asdict, pad.deals))} for pad in pads)
    _write(Pad, player, rows, {pad.id for pad in held})


def write_games(player: Player, games: Sequence[schema.Game], held: Sequence[schema.Game]) -> None:
    """Each is new, or takes the place of the one `held` with its id. Reviews are added later."""
    before = {game.id: _deal_rows(game) for game in held}
    _write(Baazi, player, (fields_of(game, Baazi) for game in games), before)
    new = []
    for game in games:
        rows, old = _deal_rows(game), before.get(game.id, [])
        if gone := [row["number"] for row in old if row not in rows]:
            Deal.objects.filter(baazi=game.id, number__in=gone).delete()
        new += [Deal(baazi_id=game.id, **row) for row in rows if row not in old]
    Deal.objects.bulk_create(new)


def _deal_rows(game: schema.Game) -> list[dict[str, Any]]:
    return [
        {"number": number} | {name: getattr(deal, name) for name in DEAL_FIELDS}
        for number, deal in enumerate(game.deals, 1)
    ]


def _write(
    model: type[Model], player: Player, rows: Iterable[dict[str, Any]], held: Container[UUID]
) -> None:
    new = []
    for row in rows:
        if row["id"] in held:
            model._default_manager.filter(pk=row["id"]).update(**row)
        else:
            new.append(model(player=player, **row))
    model._default_manager.bulk_create(new)


def write_reviews(reviews: Sequence[tuple[UUID, int, schema.Deal]]) -> None:
    """Add each deal's judged moves to the game's deal of that number, if that is the same deal."""
    stored = Deal.objects.filter(
        baazi__in={game for game, _number, _deal in reviews},
        number__in={number for _game, number, _deal in reviews},
    )
    found = {
        (game, number): (pk, start, moves)
        for pk, game, number, start, moves in stored.values_list(
            "pk", "baazi", "number", "start", "moves"
        )
    }
    rows = []
    for game, number, deal in reviews:
        pk, *same = found.get((game, number), (None,))
        if same == [deal.start, deal.moves]:
            rows += [JudgedMove(deal_id=pk, **fields_of(move, JudgedMove)) for move in deal.judged]
    JudgedMove.objects.bulk_create(rows, ignore_conflicts=True)
