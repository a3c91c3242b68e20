"""Each day's cards, a player's tries at them, and what the bots score with them."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from django.utils.timezone import localdate

from game.engine.baazi import standing
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.position import Position
from game.engine.rules import CLASSIC, PUNJABI
from game.play.models import Baazi, StoredDeal
from game.play.stored.actions import bots_move, start_for_occasion
from game.players.models import Player

OPPONENT = "club"
RULES_FOR_SEATS = {2: PUNJABI, 4: CLASSIC}


class Score(NamedTuple):
    """How a deal ended for the bidder's side."""

    own: int
    theirs: int
    is_sukki: bool

    @classmethod
    def of(cls, end: Position) -> Self:
        result = standing(end).result
        return cls(result.score[0], result.score[1], is_sukki=result.sukki == 0)


class CountedTry(NamedTuple):
    """A player's first try without help, and how many tries with help came before it."""

    game: Baazi
    score: Score | None  # None if it is in play, or was stopped
    helped_before: int


@dataclass(frozen=True, slots=True)
class DailyDeal:
    """The deal for one date and one number of players. The player is always the bidder."""

    day: date
    seats: int

    @classmethod
    def read(cls, occasion: str) -> Self:
        """Return the deal that `occasion` names. Raises ValueError if it names none."""
        day, _dash, seats = occasion.rpartition("-")
        if int(seats) not in RULES_FOR_SEATS:
            raise ValueError(occasion)
        return cls(date.fromisoformat(day), int(seats))

    @property
    def occasion(self) -> str:
        """The name that its games are stored under."""
        return f"{self.day}-{self.seats}"

    @property
    def start(self) -> Position:
        return new_deal(RULES_FOR_SEATS[self.seats], self.seats, Random(self.occasion)).position

    def begin(self, player: Player) -> Baazi:
        """Start a try, unless the player has one in play, and return its game."""
        return start_for_occasion(player, Baazi.Purpose.DAILY, self.occasion, OPPONENT, self.start)

    def tries(self, player: Player | None) -> list[StoredDeal]:
        """Return the player's tries, the first first."""
        if player is None:
            return []
        games = player.baazis.filter(purpose=Baazi.Purpose.DAILY, occasion=self.occasion)
        deals = StoredDeal.objects.filter(baazi__in=games).select_related("baazi")
        return list(deals.prefetch_related("baazi__seats").order_by("baazi__started"))


def daily_in_play(player: Player | None) -> Baazi | None:
    """Return the player's unfinished try at one of today's deals, if any."""
    if player is None:
        return None
    games = player.baazis.filter(purpose=Baazi.Purpose.DAILY, outcome="")
    return games.filter(occasion__startswith=str(localdate())).order_by("-started").first()


def counted_try(tries: list[StoredDeal]) -> CountedTry | None:
    """Return the first of the tries that had no help, or None if each had some.

    A try that was stopped counts too, or stopping would be a way to see the cards first.
    """
    for number, deal in enumerate(tries):
        if not deal.baazi.places[0].helped:
            end = deal.replayed.position
            return CountedTry(deal.baazi, Score.of(end) if end.over else None, number)
    return None


@lru_cache(maxsize=32)
def bots_score(daily: DailyDeal, level: str) -> Score:
    """Return what a bot scores in the player's seat. Only a job should ask it of the expert."""
    deal = Deal(daily.start)
    while not deal.position.over:
        deal = deal.then(bots_move(deal, 1, OPPONENT if deal.position.turn else level))
    return Score.of(deal.position)
