"""A stored baazi from one player's seat: a deal, replayed, and what it is waiting for."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self
from uuid import UUID

from django.http import Http404

from game.engine.cards import Cards
from game.engine.deal import Deal
from game.engine.events import NextHandTakenUp, Share
from game.engine.position import Position, side_of
from game.engine.turn import Played
from game.engine.view import View, Witnessed
from game.play.models import Baazi, Seat, StoredDeal
from game.players.models import Player
from game.table.seats import Sitter
from game.wording.seats import Role, role_of


class Phase(StrEnum):
    """What a game is waiting for. The names of the pauses are stored in `Seat.pauses_seen`."""

    WELCOME = "welcome"
    REDEAL = "redeal"
    SECOND_HAND = "second-hand"
    LEFTOVERS = "leftovers"
    COUNT = "count"  # at the real table, the player counts their own pile
    YOUR_TURN = "your-turn"
    THEIR_TURN = "their-turn"
    SCORE_SHEET = "score-sheet"
    GIVEN_UP = "given-up"


PAUSES = (Phase.WELCOME, Phase.REDEAL, Phase.SECOND_HAND, Phase.LEFTOVERS, Phase.COUNT)


@dataclass(frozen=True)
class PointOfView:
    """One deal of a baazi, as one of its players finds it."""

    deal: StoredDeal
    own: Seat
    ahead: StoredDeal | None = None  # the next deal, if someone else has begun it

    @classmethod
    def read(cls, player: Player | None, baazi_id: UUID, number: int | None = None) -> Self:
        """Return the deal of that number, or else the one that the player is at.

        Someone who has lost their seat can still read the deals that they finished. Raises Http404.
        """
        # With its baazi in one query, so that the revision is the one that these moves made.
        deals = StoredDeal.objects.select_related("baazi").filter(baazi=baazi_id)
        deal = deals.last() if number is None else deals.filter(number=number).first()
        if deal is None or player is None:
            raise Http404
        then = deal.baazi.seats_in(number) if number else []
        seat = next((each for each in then if each.player_id == player.pk), None)
        if not (seat := seat or deal.baazi.seat_of(player)):
            raise Http404
        seat.player = player
        if number is None and seat.at_deal < deal.number:
            return cls(deal.baazi.deals.get(number=seat.at_deal), seat, ahead=deal)
        return cls(deal, seat)

    def read_again(self) -> Self:
        return self.read(self.player, self.baazi.pk)

    @classmethod
    def at(cls, baazi: Baazi) -> Self:
        """For the player who started the baazi."""
        return cls.read(baazi.player, baazi.pk)

    @property
    def baazi(self) -> Baazi:
        return self.deal.baazi

    @property
    def player(self) -> Player:
        assert self.own.player
        return self.own.player

    @cached_property
    def seats(self) -> list[Seat]:
        """Who played this deal, in the order of the engine's numbers in it."""
        return sorted(self.baazi.seats_in(self.deal.number), key=self.number_of)

    def number_of(self, seat: Seat) -> int:
        """Return the engine's number, in this deal, for that seat's place."""
        return (seat.place + self.deal.rotation) % len(self.baazi.places)

    @cached_property
    def seat(self) -> int:
        """The player's number in this deal."""
        return self.number_of(self.own)

    @property
    def sitters(self) -> dict[int, Sitter]:
        return {number: seat.sitter for number, seat in enumerate(self.seats)}

    @property
    def pauses_seen(self) -> list[str]:
        return list(self.own.pauses_seen.get(str(self.deal.number), []))

    @property
    def is_baazi(self) -> bool:
        return self.baazi.purpose == Baazi.Purpose.BAAZI

    @property
    def is_practice(self) -> bool:
        return self.baazi.purpose not in Baazi.FROM_THE_LOBBY

    @property
    def is_lesson(self) -> bool:
        """Whether it is the guided deal, where the coach keeps to what the lessons teach."""
        return self.baazi.purpose == Baazi.Purpose.LESSON

    @property
    def real_table(self) -> bool:
        """Whether the aids are off. The guided deal keeps them."""
        return bool(self.own.player and self.player.real_table) and not self.is_lesson

    @property
    def aided(self) -> bool:
        """Whether the coach may warn, and count the cards."""
        return self.own.may_hint and not self.real_table

    @property
    def pile(self) -> Cards:
        return self.position.taken[side_of(self.seat)]

    @cached_property
    def replayed(self) -> Deal:
        return self.deal.replayed

    @property
    def steps(self) -> tuple[Played, ...]:
        return self.replayed.steps

    @property
    def position(self) -> Position:
        return self.replayed.position

    @cached_property
    def view(self) -> View:
        return self.replayed.view(self.seat)

    @cached_property
    def witnessed(self) -> tuple[Witnessed, ...]:
        return self.replayed.witnessed(self.seat)

    def role_of(self, other: int) -> Role:
        return role_of(other, self.seat, self.position.seats)

    @property
    def recent_steps(self) -> tuple[Played, ...]:
        """The player's last move, and every move since."""
        own = [index for index, step in enumerate(self.steps) if step.seat == self.seat]
        return self.steps[own[-1] if own else 0 :]

    @property
    def leftovers(self) -> tuple[Share, ...]:
        return self.steps[-1].leftovers if self.steps else ()

    @property
    def last_own_card(self) -> int | None:
        """The index of the move that could be taken back. A bid cannot: it turns the floor up."""
        own = [n for n, s in enumerate(self.steps) if s.seat == self.seat and not s.before.bidding]
        return own[-1] if own and not self.position.over and not self.baazi.outcome else None

    @property
    def has_hint(self) -> bool:
        """Whether the coach has helped with the move that is now to be made."""
        return len(self.steps) in self.deal.hinted

    def pause_at(self, deal: Deal) -> Phase | None:
        """What the player has yet to see, when the deal has gone that far."""
        due = {
            Phase.WELCOME: self.deal.number == 1 and not deal.steps and not self.is_practice,
            Phase.REDEAL: self.deal.redealt and not deal.steps,
            Phase.SECOND_HAND: deal.steps and NextHandTakenUp() in deal.steps[-1].events,
            Phase.LEFTOVERS: deal.position.over,
            Phase.COUNT: deal.position.over and self.real_table,
        }
        # Among people nothing stops a deal: the others would have to wait.
        pauses = (Phase.LEFTOVERS, Phase.COUNT) if self.baazi.shared else PAUSES
        return next((each for each in pauses if due[each] and each not in self.pauses_seen), None)

    def accepts(self, revision: int | None) -> bool:
        """Return whether a page of that revision shows the cards as this player now has them."""
        earliest = max(self.baazi.moved, self.own.continued)
        return revision is not None and earliest <= revision <= self.baazi.revision

    @cached_property
    def phase(self) -> Phase:
        if self.baazi.outcome == Baazi.Outcome.GIVEN_UP:
            return Phase.GIVEN_UP
        if pause := self.pause_at(self.replayed):
            return pause
        if self.position.over:
            return Phase.SCORE_SHEET
        return Phase.YOUR_TURN if self.position.turn == self.seat else Phase.THEIR_TURN
