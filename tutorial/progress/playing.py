"""Measure how well a learner plays, from their stored deals against the bots.

Nothing extra is stored, so the figures survive a merge of two players and an export.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from game.coach.ideas import Idea
from game.play.models import Baazi, Seat, StoredDeal
from game.players.models import Player
from game.wording.ideas import TOPICS, Topic
from tutorial.plot import Plot, plot
from tutorial.puzzles.models import FIRST_DEVIATION, FIRST_RATING
from tutorial.puzzles.rating import Rating, rated
from tutorial.review.costs import STEPS
from tutorial.review.models import JudgedMove

# Club wins 83% of deals against beginner, and expert 80% against club: see docs/figures.md.
BOT_RATINGS = {"beginner": 900, "club": 1175, "expert": 1420}
RATED_DEALS = 200
GRAPHED_DEALS = 30
FEWEST_JUDGED = 6  # a deal with fewer judged moves has no meaningful mean
MAX_COUNTED_COST = STEPS[-1]  # or one move that risks sukki would dominate the mean
KINDS_NAMED = 2

Loss = tuple[int, str]  # the points that a move cost, and its `Idea` if it was a mistake


@dataclass(frozen=True, slots=True)
class PlayingRating:
    """A learner's rating from games against the bots, and how many deals it is based on."""

    rating: int
    deals: int


@dataclass(frozen=True, slots=True)
class Losses:
    """The mean number of points that a learner lost per move, in each reviewed deal."""

    by_deal: list[float]  # the latest last

    @property
    def mean(self) -> float:
        return fmean(self.by_deal)

    @property
    def graph(self) -> Plot | None:
        step = next(step for step in (2, 5, 10, 25) if max(self.by_deal) <= 5 * step)
        return plot([self.by_deal], step, covering=0) if len(self.by_deal) > 1 else None


@dataclass(frozen=True, slots=True)
class CostlyKind:
    """A kind of mistake, with how often the learner made it and the points that it cost in all."""

    topic: Topic
    times: int
    points: int


class PlayedDeal(NamedTuple):
    game: UUID
    outcome: str
    winner: int | None
    own_score: int | None
    their_score: int | None


def playing_rating(player: Player | None) -> PlayingRating | None:
    """Return the rating from the latest deals of games played without help, or None if none.

    A hint or a take-back counts as help. Giving up loses the deal.
    """
    deals = _deals(player).filter(baazi__seats__place=0, baazi__seats__helped=False)
    finished = deals.exclude(score_0=None, baazi__outcome="")
    columns = ("baazi", "baazi__outcome", "baazi__winner", "score_0", "score_1")
    latest = [PlayedDeal(*row) for row in finished.values_list(*columns)[:RATED_DEALS]]
    if not latest:
        return None
    # Places 1 and 2 are an opponent and, at a table of four, the partner.
    seats = Seat.objects.filter(baazi__in={deal.game for deal in latest}, place__in=(1, 2))
    bots = {(game, place): bot for game, place, bot in seats.values_list("baazi", "place", "bot")}
    results = []
    for later, deal in pairwise([None, *latest]):
        assert deal
        won = _won(deal, is_last=later is None or later.game != deal.game)
        if won is not None:
            results.append((bots[deal.game, 1], bots.get((deal.game, 2)), won))
    return PlayingRating(_rating_after(tuple(reversed(results))), len(latest))


@lru_cache(maxsize=200)
def _rating_after(results: tuple[tuple[str, str | None, bool], ...]) -> int:
    """Return the rating that a new player would have after these results, oldest first.

    Each result is the opponent's level, the partner's level if any, and whether the deal was won.
    """
    now = Rating(FIRST_RATING, FIRST_DEVIATION)
    for opponent, partner, won in results:
        side = fmean([now.rating, BOT_RATINGS[partner]]) if partner else now.rating
        after = rated(side, now.deviation, BOT_RATINGS[opponent], won)
        now = Rating(now.rating + after.rating - side, after.deviation)
    return round(now.rating)


def _won(deal: PlayedDeal, *, is_last: bool) -> bool | None:
    """Return whether the learner won the deal, or None for a tie. An abandoned deal is lost.

    The deal that ends a baazi goes to the baazi's winner, because a sukki loses whatever the score.
    """
    if deal.own_score is None or deal.their_score is None:
        return False
    if deal.outcome == Baazi.Outcome.WON and is_last:
        return deal.winner == 0
    return None if deal.own_score == deal.their_score else deal.own_score > deal.their_score


def judged_deals(player: Player | None) -> list[list[Loss]]:
    """Return what the moves made without a hint cost, in each reviewed deal, the latest first.

    Only finished deals count: a judgement in a deal that is still in play would be a hint.
    """
    reviewed = Exists(JudgedMove.objects.filter(deal=OuterRef("pk")))
    deals = _deals(player).exclude(score_0=None).filter(reviewed)
    hinted = dict(deals.values_list("pk", "hinted")[:GRAPHED_DEALS])
    found: dict[int, list[Loss]] = {deal: [] for deal in hinted}
    moves = JudgedMove.objects.filter(deal__in=hinted).values_list("deal", "index", "cost", "idea")
    for deal, index, cost, idea in moves:
        if index not in hinted[deal]:
            found[deal].append((min(cost, MAX_COUNTED_COST), idea))
    return [moves for moves in found.values() if len(moves) >= FEWEST_JUDGED]


def losses(deals: list[list[Loss]]) -> Losses | None:
    """Return the mean cost per move in each of the `judged_deals`, or None if there are none."""
    means = [fmean(cost for cost, _idea in moves) for moves in reversed(deals)]
    return Losses(means) if means else None


def costliest_kinds(deals: list[list[Loss]]) -> list[CostlyKind]:
    """Return the kinds of mistake that cost most. Only a mistake has an idea stored."""
    times, points = Counter[str](), Counter[str]()
    for idea, cost in sorted((idea, cost) for moves in deals for cost, idea in moves if idea):
        if idea in TOPICS:
            times[idea] += 1
            points[idea] += cost
    return [
        CostlyKind(TOPICS[Idea(idea)], times[idea], lost)
        for idea, lost in points.most_common(KINDS_NAMED)
    ]


def _deals(player: Player | None) -> QuerySet[StoredDeal]:
    """Return the deals of the player's games from the lobby with only bots, the latest first."""
    deals = StoredDeal.objects.filter(baazi__player=player) if player else StoredDeal.objects.none()
    from_the_lobby = deals.filter(baazi__purpose__in=Baazi.FROM_THE_LOBBY, baazi__shared=False)
    return from_the_lobby.order_by("-baazi__started", "-number")
