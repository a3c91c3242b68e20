"""Whether a player's own long history slows their pages, on a site with many games."""

from collections import defaultdict
from datetime import timedelta
from statistics import median

from django.db import transaction
from django.utils.timezone import now

from benchmarks import growth
from benchmarks.learner import Learner
from game.coach.ideas import Idea
from game.play.models import Baazi, Seat, StoredDeal, seats_against
from tutorial.review.models import JudgedMove

SITES_GAMES = 20_000
OWN_DEALS = 2_000
JUDGED_MOVES = 24  # in each deal
PAGES = {"home": "", "lobby": "play/", "progress": "progress/"}
WARM_UP = 20  # rounds that are not counted


def report(port: int, rounds: int) -> list[str]:
    """Time each page in turn for a newcomer, and for two players with a long history."""
    people = {"newcomer": Learner(port), "single deals": Learner(port), "baazis": Learner(port)}
    model = _finished_deal(people["single deals"])
    _add_history(model, deals_a_game=1)
    _add_history(_finished_deal(people["baazis"]), deals_a_game=4)
    others = (SITES_GAMES - Baazi.objects.count()) // growth.GAMES_EACH + 1
    growth.add_players(others, model, solved=0)
    lines = []
    for name, page in PAGES.items():
        times = defaultdict(list)
        for _ in range(WARM_UP + rounds):
            for who, person in people.items():
                times[who].append(person.get(f"/{person.language}/{page}").seconds)
        newcomers, *theirs = (median(each[WARM_UP:]) for each in times.values())
        ratios = [
            f"{who} {1000 * seconds:5.1f} ms {seconds / newcomers:4.1f} x"
            for who, seconds in zip(list(people)[1:], theirs, strict=True)
        ]
        lines.append(f"{name:9} newcomer {1000 * newcomers:5.1f} ms;  {';  '.join(ratios)}")
    return lines


def _finished_deal(learner: Learner) -> StoredDeal:
    learner.sit_down(bot="club", length="deal")
    while not learner.pov.baazi.outcome:
        learner.step()
    return learner.pov.deal


@transaction.atomic
def _add_history(model: StoredDeal, deals_a_game: int) -> None:
    """Give the deal's player finished games, made of reviewed copies of it."""
    games = Baazi.objects.bulk_create(
        Baazi(
            player=model.baazi.player,
            outcome=Baazi.Outcome.WON,
            winner=number % 2,
            started=now() - timedelta(hours=number + 1),
        )
        for number in range(OWN_DEALS // deals_a_game)
    )
    Seat.objects.bulk_create(seat for game in games for seat in seats_against(game, "club", 2))
    copied = {name: getattr(model, name) for name in ("start", "moves", "score_0", "score_1")}
    deals = StoredDeal.objects.bulk_create(
        StoredDeal(baazi=game, number=number + 1, rotation=model.rotation, **copied)
        for game in games
        for number in range(deals_a_game)
    )
    JudgedMove.objects.bulk_create(
        JudgedMove(deal=deal, index=n, cost=cost, sukki=False, idea=Idea.SEEP if cost else "")
        for deal in deals
        for n in range(JUDGED_MOVES)
        for cost in [0 if n % 6 else 10]
    )
