"""Adding deals, baazis and score pads to a circle's tally."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import F

from game.circles.membership import acting
from game.circles.models import Circle, CircleGame, Member, Tally
from game.engine.baazi import standing
from game.play.models import Baazi, Seat, StoredDeal
from game.play.stored.actions import higher_side
from game.play.stored.revisions import change
from game.scorepad.scoreboard import Scoreboard

Row = tuple[int, int, dict[str, int]]  # two members' ids, and what to add to each of their totals
Places = Sequence[int | None]  # the id of the member at each place, or None for anyone else


class Counts:
    """What some games add to the totals of each person and each pair."""

    def __init__(self) -> None:
        self._totals: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)

    @property
    def rows(self) -> list[Row]:
        return [(*key, dict(totals)) for key, totals in sorted(self._totals.items())]

    def add_result(self, what: str, places: Places, winner: int | None) -> None:
        """Count one of the "deals" or "baazis" for everyone, and a win for the side that won."""
        for side in (0, 1):
            for key in [*_each(places[side::2]), *_pair(places[side::2])]:
                self._totals[key].update({what: 1, f"{what}_won": int(side == winner)})

    def add_seeps(self, count: int, side: Places, makers: Places) -> None:
        """Count seeps for a side's pair, and for the person who made them, if that is known."""
        for key in [*_each(makers), *_pair(side)]:
            self._totals[key]["seeps"] += count


def _each(people: Places) -> list[tuple[int, int]]:
    return [(each, each) for each in people if each]


def _pair(side: Places) -> list[tuple[int, int]]:
    known = sorted(each for each in side if each)
    return [(known[0], known[1])] if len(known) == 2 else []


def store(circle_id: object, rows: Iterable[Row], sign: int = 1) -> None:
    """Add the rows to a circle's totals or, with a `sign` of -1, take them away."""
    for one, other, totals in rows:
        fields = {"circle_id": circle_id, "is_pair": one != other}
        row, _is_new = Tally.objects.get_or_create(one_id=one, other_id=other, defaults=fields)
        more = {name: F(name) + sign * count for name, count in totals.items()}
        Tally.objects.filter(pk=row.pk).update(**more)


def count_game(game: CircleGame) -> None:
    """Count whatever has finished in a game since it was last counted. The baazi must be locked."""
    baazi, counts = Baazi.objects.get(pk=game.baazi_id), Counts()
    deals = list(baazi.deals.filter(number__gt=game.deals_counted))
    finished = [deal for deal in deals if deal.score_0 is not None]
    if game.ended or not (finished or baazi.outcome):
        return
    members = _members_by_player(game.circle)

    def places_of(seats: list[Seat]) -> Places:
        return [members.get(seat.player_id) for seat in seats]

    for deal in finished:
        _count_deal(counts, deal, places_of(baazi.seats_in(deal.number)))
    # A baazi that is given up before everyone has played a card was only started by mistake.
    has_begun = any(len(each.moves) > len(baazi.places) for each in deals)
    was_played = game.deals_counted or finished or has_begun
    if baazi.outcome and baazi.purpose == Baazi.Purpose.BAAZI and was_played:
        counts.add_result("baazis", places_of(baazi.places), baazi.winner)
    store(game.circle_id, counts.rows)
    change(game, deals_counted=game.deals_counted + len(finished), ended=bool(baazi.outcome))


def _members_by_player(circle: Circle) -> dict[int | None, int]:
    """Map players to members. A seat may still be on the phone that its member has moved from."""
    rows = list(circle.present.values_list("pk", "player", "previous"))
    pairs = [(old, pk) for pk, _new, old in rows if old] + [(new, pk) for pk, new, _old in rows]
    return dict(pairs)


def _count_deal(counts: Counts, deal: StoredDeal, places: Places) -> None:
    played, scores = deal.replayed, deal.scores_for(0)
    assert scores
    sukki = standing(played.position).result.sukki
    winner = higher_side(scores) if sukki is None else (1 - sukki + deal.rotation) % 2
    counts.add_result("deals", places, winner)
    for index, step in enumerate(played.steps):
        if step.bonus and index not in deal.by_bot:
            place = (step.seat - deal.rotation) % len(places)
            counts.add_seeps(1, places[place % 2 :: 2], [places[place]])


@transaction.atomic
def count_pad(member: Member, board: Scoreboard, places: Places) -> None:
    """Add a finished pad to the member's circle, in place of what it added before.

    With no member at any place, this only takes it out.
    """
    circle = acting(member).circle
    for earlier in circle.pads.filter(pad_started=board.pad.started):
        store(circle.pk, earlier.counts, -1)
        earlier.delete()
    if not any(places):
        return
    counts, rows = Counts(), [row for row in board.rows if row.counts]
    for row in rows:
        result = row.standing.result
        scores = (result.score[0], result.score[1])
        winner = higher_side(scores) if result.sukki is None else 1 - result.sukki
        counts.add_result("deals", places, winner)
        for side in (0, 1):
            # A pad does not say which of two partners made a seep.
            people, seeps = (
                places[side::2],
                row.entry.seeps[side] + (row.entry.opening_seep == side),
            )
            counts.add_seeps(seeps, people, people if len(people) == 1 else [])
    counts.add_result("baazis", places, rows[-1].standing.winner)
    store(circle.pk, counts.rows)
    circle.pads.create(pad_started=board.pad.started, counts=counts.rows)
