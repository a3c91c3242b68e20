"""What a circle's page and the home page show. Each takes a fixed number of queries."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef
from django.utils.timezone import localdate, now

from game.circles.claims import open_claims
from game.circles.models import Circle, Member, News
from game.daily.deals import RULES_FOR_SEATS, DailyDeal
from game.engine.notation.rules import read_rules
from game.play.models import Baazi, Seat, SeatRequest, StoredDeal
from game.players.models import Player

NEWS_LASTS = timedelta(days=14)
MOST_NEWS, MOST_CLAIMS, MOST_GAMES, MOST_PAIRS = 5, 10, 20, 10
TOTALS = ("baazis_won", "baazis", "deals_won", "deals", "seeps")


class GameInPlay(NamedTuple):
    id: object
    sides: list[str]  # each side's names
    own: Seat | None
    awaited: str  # the name of the person whose turn it is


class DailyResults(NamedTuple):
    seats: int
    has_played: bool  # whether the reader has
    scores: list[tuple[str, int, int]]  # a name, and that person's and the other side's points


def overview(own: Member) -> dict[str, Any]:
    """Return the context of a circle's page, for one of its members."""
    circle = own.circle
    members = list(circle.members.values_list("pk", "player", "name"))
    names = {pk: name or Member().label for pk, _player, name in members}
    present = {player: name for _pk, player, name in members if player}
    claims = open_claims().filter(member__circle=circle)[:MOST_CLAIMS]
    asked = SeatRequest.objects.filter(player=own.player_id, refused=False)
    return {
        "rules": read_rules(circle.rules),
        "names": list(present.values()),
        "claims": claims,
        "news": _recent_news().filter(circle=circle)[:MOST_NEWS],
        "seats_asked_for": asked.filter(seat__baazi__in_circle__circle=circle).values_list(
            "seat__baazi__invitation", flat=True
        ),
        "games": _games_in_play(circle, own),
        "people": _totals(circle, names, is_pair=False),
        "pairs": _totals(circle, names, is_pair=True),
        "daily": _daily_results(present, own),
    }


def _recent_news() -> Any:
    news = News.objects.filter(at__gt=now() - NEWS_LASTS)
    return news.select_related("by", "about").order_by("-pk")


def _totals(circle: Circle, names: dict[int, str], *, is_pair: bool) -> list[tuple[Any, ...]]:
    """Return the names and totals of each present member, or of the best pairs, the best first."""
    rows = circle.tallies.filter(is_pair=is_pair, deals__gt=0)
    rows = rows if is_pair else rows.exclude(one__player=None)
    values = rows.values_list("one", "other", *TOTALS)
    return [
        (" + ".join(names[pk] for pk in dict.fromkeys([one, other])), *totals)
        for one, other, *totals in (values[:MOST_PAIRS] if is_pair else values)
    ]


def _games_in_play(circle: Circle, own: Member) -> list[GameInPlay]:
    """Return the latest games in play, with those that the member has a seat in first."""
    latest = circle.games.filter(ended=False).order_by("-pk").values("baazi")[:MOST_GAMES]
    seats = Seat.objects.filter(baazi__in=latest, last_deal=None).select_related("baazi")
    by_game: dict[object, list[Seat]] = {}
    for seat in seats.order_by("-baazi__started", "place"):
        by_game.setdefault(seat.baazi_id, []).append(seat)
    games = [
        GameInPlay(
            pk,
            [" + ".join(seat.label for seat in places[side::2]) for side in (0, 1)],
            next((seat for seat in places if seat.player_id == own.player_id), None),
            next((seat.label for seat in places if seat.baazi.awaited == [seat.place]), ""),
        )
        for pk, places in by_game.items()
    ]
    return sorted(games, key=lambda game: not game.own)


def _daily_results(present: dict[int, str], own: Member) -> list[DailyResults]:
    """Return each member's counted try at those of today's deals that the reader has tried."""
    deals = {DailyDeal(localdate(), seats).occasion: seats for seats in RULES_FOR_SEATS}
    tries = StoredDeal.objects.filter(
        baazi__player__in=present,
        baazi__purpose=Baazi.Purpose.DAILY,
        baazi__occasion__in=deals,
        baazi__seats__place=0,
    )
    columns = ("baazi__occasion", "baazi__player", "baazi__seats__helped", "baazi__outcome")
    rows = list(tries.order_by("baazi__started").values_list(*columns, "score_0", "score_1"))
    results = []
    for occasion, seats in deals.items():
        todays = [row[1:] for row in rows if row[0] == occasion]
        counted: dict[int, tuple[int | None, int | None]] = {}
        for player, helped, _outcome, ours, theirs in todays:
            if not helped:
                counted.setdefault(player, (ours, theirs))
        scores = [
            (present[player], ours, theirs)
            for player, (ours, theirs) in counted.items()
            if ours is not None and theirs is not None
        ]
        has_played = any(row[0] == own.player_id and row[2] for row in todays)
        best_first = sorted(scores, key=lambda each: each[2] - each[1])
        results.append(DailyResults(seats, has_played, best_first if has_played else []))
    return results


def circles_of(player: Player | None) -> list[Member]:
    """Return the player's places, and any that were moved from this phone, for the home page.

    Each has `has_claims`, and `has_moved` if someone has lately been let back in.
    """
    if player is None:
        return []
    places = (player.memberships.all() | player.lost_places.all()).select_related("circle")
    let_in = _recent_news().filter(circle=OuterRef("circle"), kind=News.Kind.LET_IN)
    return list(
        places.annotate(
            has_claims=Exists(open_claims().filter(member__circle=OuterRef("circle"))),
            has_moved=Exists(let_in),
        )
    )
