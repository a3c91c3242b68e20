"""Whether a large, old circle's page costs more than a new one's."""

from collections import defaultdict
from itertools import combinations_with_replacement
from statistics import median

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.history import WARM_UP
from benchmarks.learner import Learner
from game.circles.models import Circle, CircleGame, Member, Tally
from game.play.models import Baazi, Seat
from game.players.models import Player

MEMBERS = 50
GAMES = 5_000
IN_PLAY = 10  # more games, which are not finished


def report(port: int, rounds: int) -> list[str]:
    """Time each circle's page in turn, and count its queries."""
    founders = {"new": Learner(port), "large": Learner(port)}
    circles = {title: _found(founder, title) for title, founder in founders.items()}
    _fill(circles["large"])
    _start_games(founders["large"], circles["large"])
    addresses = {title: f"/pa/circles/{circle.pk}/" for title, circle in circles.items()}
    times = defaultdict(list)
    for _ in range(WARM_UP + rounds):
        for title, founder in founders.items():
            times[title].append(founder.get(addresses[title]).seconds)
    medians = {title: median(each[WARM_UP:]) for title, each in times.items()}
    return [
        f"{title:5} {1000 * seconds:5.1f} ms {seconds / medians['new']:4.1f} x, "
        f"{count_queries(founders[title], addresses[title])} queries"
        for title, seconds in medians.items()
    ]


def _found(founder: Learner, title: str) -> Circle:
    founder.get("/pa/circles/")
    founder.post("/pa/circles/", htmx=False, title=title, name="Founder")
    return Circle.objects.get(title=title)


@transaction.atomic
def _fill(circle: Circle) -> None:
    """Add members, finished games between them, and totals for every person and every pair."""
    players = Player.objects.bulk_create(Player() for _ in range(MEMBERS - 1))
    Member.objects.bulk_create(
        Member(circle=circle, player=each, name=f"Member {each.pk}") for each in players
    )
    members = list(circle.present)
    games = Baazi.objects.bulk_create(
        Baazi(player=players[0], outcome=Baazi.Outcome.WON, winner=0, shared=True)
        for _ in range(GAMES)
    )
    Seat.objects.bulk_create(
        Seat(baazi=game, place=place, player_id=member.player_id, name=member.name)
        for number, game in enumerate(games)
        for place in range(4)
        for member in [members[(number + place) % MEMBERS]]
    )
    CircleGame.objects.bulk_create(CircleGame(circle=circle, baazi=g, ended=True) for g in games)
    Tally.objects.bulk_create(
        Tally(circle=circle, one=one, other=other, is_pair=one != other, baazis=9, deals=20)
        for one, other in combinations_with_replacement(members, 2)
    )


def _start_games(founder: Learner, circle: Circle) -> None:
    ids = list(circle.present.values_list("pk", flat=True))
    for number in range(IN_PLAY):
        seats = dict(zip(("bottom", "top", "left", "right"), ids[4 * number :], strict=False))
        founder.post(f"/pa/circles/{circle.pk}/new/", htmx=False, seats=4, **seats)
    assert circle.games.filter(ended=False).count() == IN_PLAY


def count_queries(learner: Learner, address: str) -> int:
    """Count the page's queries, by asking for it in this process."""
    client = Client(headers={"Host": "localhost"})
    client.cookies = learner.cookies
    with CaptureQueriesContext(connection) as made:
        assert client.get(address).status_code == 200
    return len(made)
