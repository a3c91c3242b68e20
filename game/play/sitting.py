"""Where a stored baazi stands: its latest deal, replayed, and what it is waiting for."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self
from uuid import UUID

from django.db import connection

from game.engine.deal import Deal as PlayedDeal
from game.engine.events import NextHandTakenUp, Share
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import View, view_of
from game.play.models import Baazi, Deal
from game.play.replay import replay
from game.players.models import Player
from game.wording.seats import Role, role_of


class Stage(StrEnum):
    """The names of the pauses are stored in `Deal.pauses_seen`."""

    WELCOME = "welcome"
    REDEAL = "redeal"
    SECOND_HAND = "second-hand"
    LEFTOVERS = "leftovers"
    YOUR_TURN = "your-turn"
    THEIR_TURN = "their-turn"
    SCORE_SHEET = "score-sheet"
    GIVEN_UP = "given-up"


PAUSES = (Stage.WELCOME, Stage.REDEAL, Stage.SECOND_HAND, Stage.LEFTOVERS)

# Every move asks these, and building them through the ORM took a sixth of its time.
_OWN_BAAZI = "SELECT * FROM play_baazi WHERE id = %s AND player_id = %s"
_LATEST_DEAL = (
    "SELECT d.*, b.revision FROM play_deal d JOIN play_baazi b ON b.id = d.baazi_id "
    "WHERE b.id = %s ORDER BY d.number DESC LIMIT 1"
)


@dataclass(frozen=True)
class Sitting:
    baazi: Baazi
    deal: Deal

    @classmethod
    def read(cls, player: Player, baazi_id: UUID) -> Self:
        """Raises Baazi.DoesNotExist."""
        key = Baazi._meta.pk.get_db_prep_value(baazi_id, connection)
        while True:
            baazi = next(iter(Baazi.objects.raw(_OWN_BAAZI, [key, player.pk])), None)
            deal = next(iter(Deal.objects.raw(_LATEST_DEAL, [key])), None)
            if not baazi or not deal:
                raise Baazi.DoesNotExist
            if vars(deal)["revision"] == baazi.revision:  # else a move came between the two reads
                baazi.player = player
                return cls(baazi, deal)

    @classmethod
    def at(cls, baazi: Baazi) -> Self:
        return cls.read(baazi.player, baazi.pk)

    @property
    def seat(self) -> int:
        return self.deal.seat

    @property
    def is_baazi(self) -> bool:
        return self.baazi.purpose == Baazi.Purpose.BAAZI

    @property
    def is_lesson(self) -> bool:
        """Then the coach keeps to what the lessons teach."""
        return self.baazi.purpose == Baazi.Purpose.LESSON

    @cached_property
    def played(self) -> PlayedDeal:
        return replay(self.deal.start, tuple(self.deal.moves))

    @property
    def steps(self) -> tuple[Played, ...]:
        return self.played.steps

    @property
    def position(self) -> Position:
        return self.played.position

    @cached_property
    def view(self) -> View:
        return view_of(self.position, self.seat)

    def role_of(self, other: int) -> Role:
        return role_of(other, self.seat, self.position.seats)

    @property
    def leftovers(self) -> tuple[Share, ...]:
        return self.steps[-1].leftovers if self.steps else ()

    @property
    def last_own_card(self) -> int | None:
        """The index of the move that could be taken back. A bid cannot: it turns the floor up."""
        own = [n for n, s in enumerate(self.steps) if s.seat == self.seat and not s.before.bidding]
        return own[-1] if own and not self.position.over and not self.baazi.outcome else None

    @cached_property
    def stage(self) -> Stage:
        if self.baazi.outcome == Baazi.Outcome.GIVEN_UP:
            return Stage.GIVEN_UP
        due = {
            Stage.WELCOME: self.deal.number == 1 and not self.steps and self.is_baazi,
            Stage.REDEAL: self.deal.redealt and not self.steps,
            Stage.SECOND_HAND: self.steps and NextHandTakenUp() in self.steps[-1].events,
            Stage.LEFTOVERS: self.position.over,
        }
        for pause in PAUSES:
            if due[pause] and pause not in self.deal.pauses_seen:
                return pause
        if self.position.over:
            return Stage.SCORE_SHEET
        return Stage.YOUR_TURN if self.position.turn == self.seat else Stage.THEIR_TURN
