"""Converting games and score pads between database rows and the export file's structs."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import asdict
from typing import Any, cast
from uuid import UUID

from django.db.models import Model

from game.engine import read_move, read_position
from game.engine.deal import Deal
from game.play.models import CONCEDED, LOST, Baazi, Seat, StoredDeal, level_against, seats_against
from game.play.stored.actions import higher_side
from game.play.stored.revisions import finish_change
from game.players.models import Player
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from seep_site.account import schema
from seep_site.account.progress_rows import columns, fields_of
from tutorial.review.models import JudgedMove

# A file describes a game from its player's seat, which it calls place 0.
DEAL_COLUMNS = {"seat": "rotation", "own_score": "score_0", "their_score": "score_1"} | {
    name: name for name in columns(schema.Deal, StoredDeal)
}
OUTCOMES = {  # maps a file's result to the model's outcome and winning side
    Baazi.Outcome.WON: (Baazi.Outcome.WON, 0),
    LOST: (Baazi.Outcome.WON, 1),
    CONCEDED: (Baazi.Outcome.GIVEN_UP, 0),
    Baazi.Outcome.GIVEN_UP: (Baazi.Outcome.GIVEN_UP, 1),
}


def read_games(player: Player, ids: Collection[UUID]) -> list[schema.Game]:
    """Return those games with only the deals that the player was in, described from their seat.

    The result includes hidden cards, so it must never be sent to a browser as it is.
    """
    judged = defaultdict(list)
    rows = JudgedMove.objects.filter(deal__baazi__in=ids).order_by("index")
    # The judged moves of a deal in play are left out, because they would be free hints.
    rows = rows.exclude(deal__score_0=None, deal__baazi__outcome="")
    for deal_id, *fields in rows.values_list("deal", *schema.JudgedMove.__struct_fields__):
        judged[deal_id].append(schema.JudgedMove(*fields))
    seats_by_game = defaultdict(list)
    for seat in Seat.objects.filter(baazi__in=ids):
        seats_by_game[seat.baazi_id].append(seat)
    # Games and deals are read in one query, so that a concurrent move cannot make them disagree.
    deals = StoredDeal.objects.filter(baazi__in=ids).select_related("baazi")
    games: dict[UUID, schema.Game] = {}
    for row in deals.order_by("baazi__started", "baazi", "number"):
        seats = [seat for seat in seats_by_game[row.baazi_id] if seat.plays_in(row.number)]
        if own := next((seat for seat in seats if seat.player_id == player.pk), None):
            seats = seats[own.place :] + seats[: own.place]
            earlier = games[row.baazi_id].deals if row.baazi_id in games else []
            deal = _deal(row, seats, judged[row.pk])
            games[row.baazi_id] = _game(row.baazi, seats, [*earlier, deal])
    return list(games.values())


def _game(baazi: Baazi, seats: list[Seat], deals: list[schema.Deal]) -> schema.Game:
    """Return a game's struct, described from `seats[0]`. The seats are those of the last deal."""
    own = seats[0]
    fields = {name: getattr(baazi, name) for name in columns(schema.Game, Baazi)}
    fields |= {"helped": own.helped, "bot": level_against(own, seats)}
    fields["outcome"] = baazi.result_for(own.side) if own.last_deal is None else Baazi.Outcome.LEFT
    if baazi.shared:
        fields["given_up_by"] = next((n for n, seat in enumerate(seats) if seat.gave_up), None)
    return schema.Game(**fields, deals=deals)


def _deal(row: StoredDeal, seats: list[Seat], judged: list[schema.JudgedMove]) -> schema.Deal:
    """Return a deal's struct, described from `seats[0]`."""
    own = seats[0]
    number = cast(schema.Seat, (row.rotation + own.place) % len(seats))
    if judged and row.baazi.shared:
        steps = Deal(row.first_position).play(map(read_move, row.moves)).steps
        judged = [move for move in judged if steps[move.index].seat == number]
    own_score, their_score = row.scores_for(own.side) or (None, None)
    players = [schema.Sitter(seat.name, cast(Any, seat.bot)) for seat in seats]
    return schema.Deal(
        seat=number,
        pauses_seen=own.pauses_seen.get(str(row.number), []),
        judged=judged,
        own_score=own_score,
        their_score=their_score,
        players=players if row.baazi.shared else [],
        **{name: getattr(row, name) for name in columns(schema.Deal, StoredDeal)},
    )


def read_pads(player: Player, ids: Collection[UUID]) -> list[schema.Pad]:
    """Return the player's score pads that have those ids, the oldest first."""
    rows = Pad.objects.filter(player=player, pk__in=ids).order_by("started", "pk")
    return [
        schema.Pad(**row | {"deals": list(map(Entry.stored, row["deals"]))})
        for row in rows.values(*columns(schema.Pad, Pad))
    ]


def write_pads(player: Player, pads: Sequence[schema.Pad], held: Sequence[schema.Pad]) -> None:
    """Store score pads, overwriting any of `held` that has the same id."""
    rows = (fields_of(pad, Pad) | {"deals": list(map(asdict, pad.deals))} for pad in pads)
    _write(Pad, player, rows, {pad.id for pad in held})


def write_games(player: Player, games: Sequence[schema.Game], held: Sequence[schema.Game]) -> None:
    """Store games without their reviews, overwriting any of `held` that has the same id."""
    before = {game.id: _deal_rows(game) for game in held}
    _write(Baazi, player, map(_game_row, games), before)
    Seat.objects.filter(baazi__in=[game.id for game in games]).delete()
    Seat.objects.bulk_create(seat for game in games for seat in _seats(player, game))
    new = []
    for game in games:
        rows, old = _deal_rows(game), before.get(game.id, [])
        if gone := [row["number"] for row in old if row not in rows]:
            StoredDeal.objects.filter(baazi=game.id, number__in=gone).delete()
        new += [StoredDeal(baazi_id=game.id, **row) for row in rows if row not in old]
    StoredDeal.objects.bulk_create(new)
    for game in games:
        if not game.outcome or game.id in before:
            finish_change(game.id)


def _game_row(game: schema.Game) -> dict[str, Any]:
    outcome, winner = OUTCOMES.get(game.outcome, (game.outcome, None))
    row = fields_of(game, Baazi) | {"outcome": outcome, "winner": winner, "moved": game.revision}
    if outcome == Baazi.Outcome.PLAYED:
        row["winner"] = higher_side(
            (game.deals[-1].own_score or 0, game.deals[-1].their_score or 0)
        )
    return row


def _seats(player: Player, game: schema.Game) -> list[Seat]:
    """Return the unsaved seats for an imported game, with the player in place 0."""
    pauses = {str(n): deal.pauses_seen for n, deal in enumerate(game.deals, 1) if deal.pauses_seen}
    baazi, count = Baazi(id=game.id, player=player), read_position(game.deals[0].start).seats
    own, *others = seats_against(baazi, game.bot, count, helped=game.helped, pauses_seen=pauses)
    own.at_deal = len(game.deals)
    if not game.shared:
        return [own, *others]
    own.name = game.deals[-1].players[0].name
    seats = [own, *(seat for place in range(1, count) for seat in _holders(game, place))]
    for seat in seats:
        seat.gave_up = seat.place == game.given_up_by and seat.last_deal is None
    return seats


def _holders(game: schema.Game, place: int) -> list[Seat]:
    """Return a seat for each person or bot that had that place in turn."""
    seats: list[Seat] = []
    for number, deal in enumerate(game.deals, 1):
        who = deal.players[place]
        if seats and (seats[-1].name, seats[-1].bot) == (who.name, who.bot):
            continue
        if seats:
            seats[-1].last_deal = number - 1
        seats.append(
            Seat(baazi_id=game.id, place=place, name=who.name, bot=who.bot, first_deal=number)
        )
    return seats


def _deal_rows(game: schema.Game) -> list[dict[str, Any]]:
    return [
        {"number": number} | {column: getattr(deal, name) for name, column in DEAL_COLUMNS.items()}
        for number, deal in enumerate(game.deals, 1)
    ]


def _write(
    model: type[Model], player: Player, rows: Iterable[dict[str, Any]], held: Container[UUID]
) -> None:
    """Update the rows whose ids are in `held`, and create the others for the player."""
    new = []
    for row in rows:
        if row["id"] in held:
            model._default_manager.filter(pk=row["id"]).update(**row)
        else:
            new.append(model(player=player, **row))
    model._default_manager.bulk_create(new)


def write_reviews(reviews: Sequence[tuple[UUID, int, schema.Deal]]) -> None:
    """Store judged moves, given as (game id, deal number, deal), where the stored deal matches."""
    stored = StoredDeal.objects.filter(
        baazi__in={game for game, _number, _deal in reviews},
        number__in={number for _game, number, _deal in reviews},
    )
    found = {(row.baazi_id, row.number): row for row in stored}
    rows = []
    for game, number, deal in reviews:
        row = found.get((game, number))
        if row and (row.start, row.moves) == (deal.start, deal.moves):
            rows += [JudgedMove(deal=row, **fields_of(move, JudgedMove)) for move in deal.judged]
    JudgedMove.objects.bulk_create(rows, ignore_conflicts=True)
