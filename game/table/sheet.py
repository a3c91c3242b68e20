"""The score sheet of a finished deal, from the player's side."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from game.engine.baazi import standing
from game.engine.position import Position, side_of
from game.engine.rules import WINNING_LEAD
from game.engine.scoring import Tally, sukki_count, tally
from game.table.table import Line


@dataclass(frozen=True, slots=True)
class Column:
    tally: Tally
    sukki_count: int
    sukki: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    yours: Column
    theirs: Column
    sukki_line: int | str
    lead_before: int
    lead: int
    won: bool | None  # None while the baazi goes on

    @classmethod
    def of(cls, position: Position, seat: int) -> Self:
        after, side = standing(position), side_of(seat)
        yours, theirs = (
            Column(tally(position, each), sukki_count(position, each), after.result.sukki == each)
            for each in (side, 1 - side)
        )
        sign = -1 if side else 1
        won = None if after.winner is None else after.winner == side
        return cls(
            yours, theirs, position.rules.sukki, sign * position.lead, sign * after.lead, won
        )

    @property
    def columns(self) -> tuple[Column, Column]:
        return self.yours, self.theirs

    @property
    def difference(self) -> int:
        return self.lead - self.lead_before

    @property
    def verdict(self) -> Line:
        facts = {"line": self.sukki_line, "lead": abs(self.lead), "goal": WINNING_LEAD}
        if self.theirs.sukki:
            sentence = _("*You win the baazi!* Opponent is sukki, with %(count)s of %(line)s.")
            return Line(sentence % {**facts, "count": self.theirs.sukki_count}, "good", rule="E3")
        if self.yours.sukki:
            sentence = _(
                "*Opponent wins the baazi.* You are sukki: your spades and aces make "
                "%(count)s, and you needed %(line)s."
            )
            return Line(sentence % {**facts, "count": self.yours.sukki_count}, rule="E3")
        if self.won:
            return Line(_("*You win the baazi,* %(lead)s points ahead!") % facts, "good")
        if self.won is not None:
            return Line(_("*Opponent wins the baazi,* %(lead)s points ahead.") % facts)
        if self.lead > 0:
            return Line(_("You lead by %(lead)s. A lead of %(goal)s wins the baazi.") % facts)
        if self.lead < 0:
            return Line(_("Opponent leads by %(lead)s. A lead of %(goal)s wins the baazi.") % facts)
        return Line(_("You are level. A lead of %(goal)s wins the baazi.") % facts)
