"""Reading a stored game from one player's seat: the replayed deal, and the phase that it is in."""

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
    """The stage that a deal is at for one player. Pauses are stored in `Seat.pauses_seen`."""

    WELCOME = "welcome"
    REDEAL = "redeal"
    SECOND_HAND = "second-hand"
    LEFTOVERS = "leftovers"
    COUNT = "count"  # with the aids off, the player counts their own pile
    YOUR_TURN = "your-turn"
    THEIR_TURN = "their-turn"
    SCORE_SHEET = "score-sheet"
    GIVEN_UP = "given-up"


# In these phases the game waits for the player to continue.
PAUSES = (Phase.WELCOME, Phase.REDEAL, Phase.SECOND_HAND, Phase.LEFTOVERS, Phase.COUNT)


@dataclass(frozen=True)
class PointOfView:
    """One deal of a game, as one of its players sees it."""

    deal: StoredDeal
    own: Seat
    ahead: StoredDeal | None = None  # the next deal, if someone else has begun it

    @classmethod
    def read(cls, player: Player | None, baazi_id: UUID, number: int | None = None) -> Self:
        """Load the deal with that number, or else the one that the player is at.

        Someone who has lost their seat can still read the deals that they finished. Raises Http404
        if there is no such deal, or the player may not see it.
        """
        # The baazi is read in the same query, so that its revision matches these moves.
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
        """Reload the deal that the player is now at from the database."""
        return self.read(self.player, self.baazi.pk)

    @classmethod
    def at(cls, baazi: Baazi) -> Self:
        """Load the point of view of the game's host."""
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
        """The seats that played this deal, indexed by the engine's seat number."""
        return sorted(self.baazi.seats_in(self.deal.number), key=self.number_of)

    def number_of(self, seat: Seat) -> int:
        """Return the engine's number, in this deal, for that seat's place."""
        return (seat.place + self.deal.rotation) % len(self.baazi.places)

    @cached_property
    def seat(self) -> int:
        """The engine's seat number for the player in this deal."""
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
        """Whether this is a lesson's guided deal, where the coach advises only what is taught."""
        return self.baazi.purpose == Baazi.Purpose.LESSON

    @property
    def real_table(self) -> bool:
        """Whether the player has switched the aids off. A guided deal always has them on."""
        return bool(self.own.player and self.player.real_table) and not self.is_lesson

    @property
    def knows_seep(self) -> bool:
        """Whether the player has chosen the table with no teaching. A guided deal ignores that."""
        return bool(self.own.player and self.player.knows_seep) and not self.is_lesson

    @property
    def offers_moves(self) -> bool:
        """Whether a picked card shows its moves. If not, a wrong move can be tried."""
        return not self.is_lesson and not self.real_table

    @property
    def is_a_test(self) -> bool:
        """Whether this is the deal at the end of a path, which has no help and no take-backs."""
        return self.baazi.purpose == Baazi.Purpose.FINISH

    @property
    def may_have_help(self) -> bool:
        """Whether the player may have hints, and open the lab."""
        return self.own.may_hint and not self.is_a_test

    @property
    def aided(self) -> bool:
        """Whether the player may get warnings and the counting aid."""
        return self.may_have_help and not self.real_table and not self.knows_seep

    @property
    def pile(self) -> Cards:
        """The cards that the player's side has captured."""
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
        """Return what the engine's seat `other` is to this player, such as their partner."""
        return role_of(other, self.seat, self.position.seats)

    @property
    def recent_steps(self) -> tuple[Played, ...]:
        """The player's last move, and every move since."""
        own = [index for index, step in enumerate(self.steps) if step.seat == self.seat]
        return self.steps[own[-1] if own else 0 :]

    @property
    def leftovers(self) -> tuple[Share, ...]:
        """How the cards left on the floor were shared out, once the deal is over."""
        return self.steps[-1].leftovers if self.steps else ()

    @property
    def take_back_index(self) -> int | None:
        """The index of the move that the player could take back, or None.

        A bid cannot be taken back, because it turns the floor face up.
        """
        own = [n for n, s in enumerate(self.steps) if s.seat == self.seat and not s.before.bidding]
        return own[-1] if own and not self.position.over and not self.baazi.outcome else None

    @property
    def has_hint(self) -> bool:
        """Whether the coach has helped with the move that is now to be made."""
        return len(self.steps) in self.deal.hinted

    def pause_at(self, deal: Deal) -> Phase | None:
        """Return the first pause that is due at that state of the deal and is not yet seen."""
        due = {
            Phase.WELCOME: self.deal.number == 1 and not deal.steps and not self.is_practice,
            Phase.REDEAL: self.deal.redealt and not deal.steps,
            Phase.SECOND_HAND: deal.steps and NextHandTakenUp() in deal.steps[-1].events,
            Phase.LEFTOVERS: deal.position.over,
            Phase.COUNT: deal.position.over and self.real_table,
        }
        # A shared game pauses only after a deal, because otherwise the others would have to wait.
        # The other pauses teach, so someone who knows Seep does without them too.
        only_at_the_end = self.baazi.shared or self.knows_seep
        pauses = (Phase.LEFTOVERS, Phase.COUNT) if only_at_the_end else PAUSES
        return next((each for each in pauses if due[each] and each not in self.pauses_seen), None)

    def accepts(self, revision: int | None) -> bool:
        """Return whether a page rendered at that revision is recent enough to make a move from."""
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
