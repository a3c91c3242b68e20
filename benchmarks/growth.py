"""Filling the database, and making a baazi long, to see whether anything slows down."""

from django.db import transaction

from game.play.models import Baazi, Deal
from game.play.sitting import Sitting
from game.players.models import Device, Player
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.puzzles.models import FirstTry
from tutorial.tasks.models import Solved

GAMES_EACH = 5
PUZZLES_EACH = 30


@transaction.atomic
def add_players(count: int, model: Deal) -> None:
    """Each has copies of one deal, and some solved puzzles."""
    players = Player.objects.bulk_create(Player() for _ in range(count))
    Device.objects.bulk_create(Device(player=each, token_digest=str(each.pk)) for each in players)
    games = Baazi.objects.bulk_create(
        Baazi(player=player, bot="club", outcome=Baazi.Outcome.GIVEN_UP)
        for player in players
        for _ in range(GAMES_EACH)
    )
    Deal.objects.bulk_create(
        Deal(baazi=game, number=1, seat=0, start=model.start, moves=model.moves) for game in games
    )
    puzzles = list(all_puzzles().values())[:PUZZLES_EACH]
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
def lengthen(sitting: Sitting, deals: int) -> None:
    """Put that many level deals before the present one."""
    present = sitting.deal
    sitting.baazi.deals.exclude(pk=present.pk).delete()
    Deal.objects.filter(pk=present.pk).update(number=deals + 1)
    scores = {"own_score": 50, "their_score": 50}
    Deal.objects.bulk_create(
        Deal(
            baazi=sitting.baazi,
            number=number,
            seat=0,
            start=present.start,
            moves=present.moves,
            **scores,
        )
        for number in range(1, deals + 1)
    )
