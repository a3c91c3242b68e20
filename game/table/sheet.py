"""The score sheet of a finished deal, from the player's side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.baazi import Standing, standing
from game.engine.position import SIDES, Position, side_of
from game.engine.rules import Rules
from game.engine.scoring import Tally, points_towards_sukki, tally
from game.table.feedback import Line
from game.wording.seats import role_of, side_names

ROW_NAMES = {
    "spades": gettext_lazy("Spades"),
    "aces": gettext_lazy("Other aces"),
    "ten": gettext_lazy("Ten of diamonds"),
    "most_cards": gettext_lazy("More cards"),
    "satthi": gettext_lazy("Satthi: all 30 count twice"),
    "card_points": gettext_lazy("Points in cards"),
    "seeps": gettext_lazy("Seeps"),
    "total": gettext_lazy("Total"),
}


@dataclass(frozen=True, slots=True)
class Column:
    """One side's column on the score sheet."""

    name: str
    tally: Tally
    sukki_count: int
    sukki: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    """The score sheet of a finished deal. The leads and `won` are from the side of `yours`."""

    yours: Column
    theirs: Column
    rules: Rules
    seats: int
    lead_before: int
    lead: int
    won: bool | None  # None while the baazi goes on
    next_bidder: str
    itemised: bool = True  # False for a score pad's deal where only the total was entered

    @classmethod
    def of(cls, position: Position, seat: int) -> Self:
        """Return the sheet for a finished position, as the player in `seat` sees it."""
        after, side, seats = standing(position), side_of(seat), position.seats
        tallies = [tally(position, each) for each in SIDES]
        bidder = role_of(after.next_bidder, seat, seats).label
        return cls.after(position.rules, seats, tallies, after, side, side_names(seats), bidder)

    @classmethod
    def after(
        cls,
        rules: Rules,
        seats: int,
        tallies: Sequence[Tally],
        after: Standing,
        side: int,
        names: Sequence[str],
        next_bidder: str,
    ) -> Self:
        """Return the sheet for `side`, given both sides' tallies and the standing after the deal.

        `tallies` is indexed by side, but `names` has the name of `side` first.
        """
        yours, theirs = (
            Column(
                name,
                tallies[each],
                points_towards_sukki(rules, tallies[each]),
                after.result.sukki == each,
            )
            for name, each in zip(names, (side, 1 - side), strict=True)
        )
        lead = -after.lead if side else after.lead
        lead_before = lead - yours.tally.total + theirs.tally.total
        won = None if after.winner is None else after.winner == side
        return cls(yours, theirs, rules, seats, lead_before, lead, won, next_bidder)

    @property
    def columns(self) -> tuple[Column, Column]:
        return self.yours, self.theirs

    @property
    def rows(self) -> list[tuple[str, str, list[int]]]:
        """Each row's kind, label and both sides' points.

        The row for the sukki check comes straight after the rows that count towards it.
        """
        scoring = self.rules.scoring
        parts = scoring.rows if self.itemised else ("card_points", "satthi", "seeps")
        satthi = any(side.tally.satthi for side in self.columns)
        names = [name for name in (*parts, "total") if satthi or name != "satthi"]
        rows = [
            (name, str(ROW_NAMES[name]), [getattr(side.tally, name) for side in self.columns])
            for name in names
        ]
        if scoring.sukki_threshold:
            last = "total" if scoring.sukki_counts_all else scoring.sukki_rows[-1]
            if last in names:
                rows.insert(names.index(last) + 1, ("sukki", "", []))
        return rows

    @property
    def difference(self) -> int:
        """Our side's score in this deal minus the other side's."""
        return self.lead - self.lead_before

    @property
    def final_score(self) -> Line:
        """A line that gives both scores, for a position with too few cards for a verdict."""
        scores = {"yours": self.yours.tally.total, "theirs": self.theirs.tally.total}
        return Line(
            _("The deal is over. Your points: %(yours)s. The other side's points: %(theirs)s.")
            % scores,
            self._tone,
        )

    @property
    def anyone_is_sukki(self) -> bool:
        return self.yours.sukki or self.theirs.sukki

    @property
    def won_the_deal(self) -> bool | None:
        """Whether our side won this deal, by a sukki or else on score. None is a draw."""
        if self.anyone_is_sukki:
            return self.theirs.sukki
        return self.difference > 0 if self.difference else None

    @property
    def verdict_on_the_deal(self) -> Line:
        """A line that says who won this deal, and by how much."""
        won, points = self.won_the_deal, abs(self.difference)
        if won is None:
            return Line(
                _("*It is a draw:* %(yours)s points each.") % {"yours": self.yours.tally.total}
            )
        if self.anyone_is_sukki:
            sentence = (
                _("*You win the deal!* The other side is sukki.")
                if won
                else _("*You lose the deal.* You are sukki.")
            )
            return Line(sentence, "good" if won else "loss", rule="E3")
        if won:
            sentence = ngettext(
                "*You win the deal* by %(points)s point!",
                "*You win the deal* by %(points)s points!",
                points,
            )
        else:
            sentence = ngettext(
                "*You lose the deal* by %(points)s point.",
                "*You lose the deal* by %(points)s points.",
                points,
            )
        return Line(sentence % {"points": points}, "good" if won else "loss")

    @property
    def in_a_baazi(self) -> list[Line]:
        """A line for a practice deal that would have won or lost a baazi, or else an empty list."""
        if self.won is None:
            return []
        rule = "E3" if self.anyone_is_sukki else "B1"
        if self.won:
            return [Line(_("In a real game, you would win the baazi."), rule=rule)]
        return [Line(_("In a real game, you would lose the baazi."), "loss", rule)]

    @property
    def verdict(self) -> Line:
        """A line that says who won the baazi or, if it goes on, who leads and who bids next."""
        facts = {
            "line": self.rules.scoring.sukki_threshold,
            "count": min(column.sukki_count for column in self.columns),
            "lead": abs(self.lead),
            "goal": self.rules.scoring.winning_lead,
        }
        if self.won is None:
            bids = _("Next to bid: %(name)s.") % {"name": self.next_bidder}
            return Line(f"{self._standing() % facts} {bids}", self._tone)
        sukki = self.anyone_is_sukki
        sentence = self._sukki() if sukki else self._won_by_lead()
        return Line(sentence % facts, "good" if self.won else "loss", rule="E3" if sukki else "")

    @property
    def _tone(self) -> Literal["plain", "loss"]:
        return "loss" if self.difference < 0 else "plain"

    def _standing(self) -> str:
        if self.lead > 0:
            return _("You lead by %(lead)s. A lead of %(goal)s points wins the baazi.")
        if self.lead == 0:
            return _("The scores are equal. A lead of %(goal)s points wins the baazi.")
        if self.seats == 2:
            return _("Your opponent leads by %(lead)s. A lead of %(goal)s points wins the baazi.")
        return _("The other side leads by %(lead)s. A lead of %(goal)s points wins the baazi.")

    def _won_by_lead(self) -> str:
        if self.won:
            return _("*You win the baazi,* %(lead)s points ahead!")
        if self.seats == 2:
            return _("*Your opponent wins the baazi,* %(lead)s points ahead.")
        return _("*The other side wins the baazi,* %(lead)s points ahead.")

    def _sukki(self) -> str:
        if self.won and self.seats == 2:
            return _(
                "*You win the baazi!* Your opponent is sukki, with only %(count)s of the "
                "%(line)s points needed."
            )
        if self.won:
            return _(
                "*You win the baazi!* The other side is sukki, with only %(count)s of the "
                "%(line)s points needed."
            )
        if self.rules.scoring.sukki_counts_all:
            return _(
                "*You lose the baazi.* You are sukki: you needed %(line)s points, and scored "
                "%(count)s."
            )
        return _(
            "*You lose the baazi.* You are sukki: you needed %(line)s points in spades "
            "and aces, and had %(count)s."
        )
