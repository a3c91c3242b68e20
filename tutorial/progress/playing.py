"""How well a learner plays: worked out from their stored deals against the bots, so that it
survives a merge and an export with nothing more being kept."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from django.db.models import Avg, Count, F, QuerySet, Value
from django.db.models.functions import Least

from game.coach.advice import COSTLY
from game.coach.ideas import Idea
from game.play.levels import partner_for
from game.play.models import Baazi, StoredDeal
from game.players.models import Player
from game.wording.ideas import TOPICS, Topic
from tutorial.plot import Plot, plot
from tutorial.puzzles.models import FIRST_DOUBT, FIRST_RATING
from tutorial.puzzles.rating import Rating, rated
from tutorial.review.costs import STEPS
from tutorial.review.models import JudgedMove

# Club wins 83% of deals against beginner, and expert 80% against club: see docs/bots.md.
BOT_RATINGS = {"beginner": 900, "club": 1175, "expert": 1420}
RATED_DEALS = 200
GRAPHED_DEALS = 30
FEWEST_JUDGED = 6  # moves of a deal, for its mean to say anything
DEAREST_COUNTED = STEPS[-1]  # a move that risks sukki would otherwise drown all the rest
KINDS_NAMED = 2


@dataclass(frozen=True, slots=True)
class PlayingRating:
    rating: int
    deals: int


@dataclass(frozen=True, slots=True)
class Losses:
    """Points lost a move."""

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
    topic: Topic
    times: int
    points: int


def playing_rating(player: Player | None) -> PlayingRating | None:
    """From the latest deals of games with no hint and no take-back. Giving up loses the deal."""
    deals = _deals(player).filter(baazi__seats__place=0, baazi__seats__helped=False)
    finished = deals.exclude(score_0=None, baazi__outcome="").prefetch_related(
        "baazi__seats", "baazi__deals"
    )
    latest = list(finished.select_related("baazi")[:RATED_DEALS])
    now = Rating(FIRST_RATING, FIRST_DOUBT)
    for deal in reversed(latest):
        seats = deal.baazi.places
        level = deal.baazi.opponent_of(seats[0])
        side = (
            now.rating if len(seats) == 2 else fmean([now.rating, BOT_RATINGS[partner_for(level)]])
        )
        if (won := _won(deal)) is not None:
            after = rated(side, now.doubt, BOT_RATINGS[level], won)
            now = Rating(now.rating + after.rating - side, after.doubt)
    return PlayingRating(round(now.rating), len(latest)) if latest else None


def losses(player: Player | None) -> Losses | None:
    lost = Avg(Least(F("judged__cost"), Value(DEAREST_COUNTED)))
    means = _judged_deals(player).annotate(lost=lost).values_list("lost", flat=True)
    latest = [float(each) for each in means[:GRAPHED_DEALS]]
    return Losses(latest[::-1]) if latest else None


def costliest_kinds(player: Player | None) -> list[CostlyKind]:
    """In the deals that `losses` shows."""
    deals = list(_judged_deals(player).values_list("pk", flat=True)[:GRAPHED_DEALS])
    mistakes = JudgedMove.objects.filter(deal__in=deals, cost__gte=COSTLY, idea__in=list(Idea))
    times, points = Counter[str](), Counter[str]()
    for idea, cost in mistakes.order_by("idea").values_list("idea", "cost"):
        times[idea] += 1
        points[idea] += min(cost, DEAREST_COUNTED)
    return [
        CostlyKind(TOPICS[Idea(idea)], times[idea], lost)
        for idea, lost in points.most_common(KINDS_NAMED)
    ]


def _deals(player: Player | None) -> QuerySet[StoredDeal]:
    """Of games that were chosen in the lobby, and have no other person. The latest first."""
    return StoredDeal.objects.filter(
        baazi__player=player, baazi__purpose__in=Baazi.FROM_THE_LOBBY, baazi__shared=False
    ).order_by("-baazi__started", "-number")


def _judged_deals(player: Player | None) -> QuerySet[StoredDeal]:
    """Finished ones only: a judgement in a deal that is still in play would be a hint."""
    counted = _deals(player).exclude(score_0=None).alias(judged_moves=Count("judged"))
    return counted.filter(judged_moves__gte=FEWEST_JUDGED)


def _won(deal: StoredDeal) -> bool | None:
    """None if it was level. A deal that ends a baazi may be lost by sukki, whatever its score."""
    baazi, scores = deal.baazi, deal.scores_for(0)
    if scores is None:
        return False
    if baazi.outcome == Baazi.Outcome.WON and deal.number == len(baazi.deals.all()):
        return baazi.winner == 0
    return None if scores[0] == scores[1] else scores[0] > scores[1]
