"""The coach on the lab's board. It sees only what the player whose turn it is could see."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from game.coach.advice import Ratings, best_move
from game.coach.reasons import Reason, reason_against, reason_for
from game.coach.scale import clear_loss
from game.engine import write_move
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.thinking import History, lines_for, ratings_for
from game.lab.board import Board
from game.lab.rulings import playable
from game.players.models import Player
from game.table.commands import Do
from game.table.feedback import Button, Feedback, Line, say
from game.table.hints import reasoned_hint
from game.table.pages import lines_address
from game.wording.advice import instruct


@dataclass(frozen=True)
class Opinion:
    """The coach's choice on a board, beside any move that the visitor has asked about.

    Its methods raise NotReadyError while a search is running.
    """

    player: Player
    board: Board
    asked: Move | None

    @cached_property
    def known(self) -> tuple[View, History]:
        """The mover's view, and the moves that they have seen."""
        moves = (step.move for step in self.board.played.steps)
        deal = Deal(playable(self.board.deal.start)).play(moves)
        return deal.view(deal.position.turn), deal.witnessed(deal.position.turn)

    @cached_property
    def ratings(self) -> Ratings:
        return ratings_for(self.player, *self.known)

    @cached_property
    def best(self) -> Move:
        return best_move(self.known[0], self.ratings)

    @property
    def mistake(self) -> Move | None:
        """The move that was asked about, if it is clearly worse than the best."""
        loss = self.ratings[self.best] - self.ratings[self.asked or self.best]
        return self.asked if round(loss) >= clear_loss(self.board.position.rules) else None

    @cached_property
    def reason(self) -> Reason:
        if self.mistake:
            return reason_against(self.known[0], self.best, self.mistake)
        return reason_for(self.known[0], self.best, self.ratings)

    def feedback(self) -> Feedback:
        """Return the verdict on any move that was asked about, and then the coach's own."""
        position, told = self.board.position, Feedback()
        if self.asked and self.asked != self.best:
            sentence = (
                _("*A mistake:* %(move)s This is better:")
                if self.mistake
                else _("*About as good:* %(move)s The coach would play this:")
            )
            told = say(Line(sentence % {"move": instruct(position, self.asked)}))
        elif self.asked:
            told = say(Line(_("The coach would play the same move."), "good"))
        show_me = Button(_("Show me"), href=self._address(Do.SHOW_ME), quiet=True)
        note = Line(_("The coach does not look at the other hands."), "aside")
        return told + reasoned_hint(position, self.best, self.reason, show_me) + say(note)

    def lines_address(self) -> str:
        """Return the URL of the board with the lines after the best move and after a worse one."""
        lines = lines_for(self.player, *self.known, self.best, self.reason.rival or self.best)
        back = self.board.back or self._address(Do.HINT)  # never one address inside another's
        return lines_address(lines, back, from_worse=bool(self.mistake))

    def _address(self, action: Do) -> str:
        return self.board.address(action=action, tried=self.asked and write_move(self.asked))
