"""Filling the database, and making a baazi long, to see whether anything slows down."""

from django.db import transaction

from game.play.models import Baazi, Seat, StoredDeal, seats_against
from game.play.stored.point_of_view import PointOfView
from game.players.models import Device, Player
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.puzzles.models import FirstTry
from tutorial.tasks.models import Solved

GAMES_EACH = 5
PUZZLES_EACH = 30


@transaction.atomic
def add_players(count: int, model: StoredDeal, solved: int = PUZZLES_EACH) -> None:
    """Add players, each with some copies of one deal and some solved puzzles."""
    players = Player.objects.bulk_create(Player() for _ in range(count))
    Device.objects.bulk_create(Device(player=each, token_digest=str(each.pk)) for each in players)
    games = Baazi.objects.bulk_create(
        Baazi(player=player, outcome=Baazi.Outcome.GIVEN_UP, winner=1)
        for player in players
        for _ in range(GAMES_EACH)
    )
    Seat.objects.bulk_create(seat for game in games for seat in seats_against(game, "club", 2))
    StoredDeal.objects.bulk_create(
        StoredDeal(baazi=game, number=1, rotation=0, start=model.start, moves=model.moves)
        for game in games
    )
    puzzles = list(all_puzzles().values())[:solved]
    pairs = [(player, puzzle) for player in players for puzzle in puzzles]
    Solved.objects.bulk_create(Solved(player=player, key=puzzle.key) for player, puzzle in pairs)
    FirstTry.objects.bulk_create(
        FirstTry(
            player=player,
            puzzle=puzzle.id,
            theme=puzzle.theme.slug,
            right=True,
            rating_change=0,
            rating_after=900,
        )
        for player, puzzle in pairs
    )


@transaction.atomic
def lengthen(pov: PointOfView, deals: int) -> None:
    """Insert that many drawn deals before a baazi's current one."""
    present = pov.deal
    pov.baazi.deals.exclude(pk=present.pk).delete()
    StoredDeal.objects.filter(pk=present.pk).update(number=deals + 1)
    pov.baazi.seats.update(at_deal=deals + 1)
    scores = {"score_0": 50, "score_1": 50}
    StoredDeal.objects.bulk_create(
        StoredDeal(
            baazi=pov.baazi,
            number=number,
            rotation=0,
            start=present.start,
            moves=present.moves,
            **scores,
        )
        for number in range(1, deals + 1)
    )
