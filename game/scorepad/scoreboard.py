"""Scoring a pad's deals in order, to get the running lead, the next bidder and the winner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _

from game.engine.baazi import Standing, standing_after
from game.engine.notation.rules import read_rules
from game.engine.scoring import Tally, result_of
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from game.table.sheet import Sheet
from game.wording.seats import IN_TURN, side_names


@dataclass(frozen=True)
class Row:
    """One scored deal of a pad."""

    board: "Scoreboard"
    number: int  # counted from 1
    entry: Entry
    tallies: tuple[Tally, ...]
    standing: Standing
    counts: bool  # false if a correction made the baazi end before this deal

    @property
    def next_bidder(self) -> str:
        """The name of the player who bids in the following deal."""
        return self.board.players[self.standing.next_bidder % len(self.board.players)]

    @property
    def to_check(self) -> bool:
        """Whether the entry lacks details that are needed to score it."""
        unanswered = self.entry.sukki is None and self.entry.sukki_is_ambiguous(self.board.rules)
        return self.entry.unchecked or unanswered

    @property
    def lead_is_known(self) -> bool:
        """Whether this deal comes before the first one that needs checking."""
        doubtful = self.board.first_to_check
        return doubtful is None or self.number < doubtful.number

    @cached_property
    def sheet(self) -> Sheet:
        board, seats = self.board, len(self.board.players)
        sheet = Sheet.after(
            board.rules, seats, self.tallies, self.standing, 0, board.sides, self.next_bidder
        )
        return replace(sheet, itemised=self.entry.points is None)


class Scoreboard:
    """A pad's scores and its players' names, computed for display."""

    def __init__(
        self, pad: Pad, entries: Iterable[Entry] | None = None, *, watched: bool = False
    ) -> None:
        """Score the pad's stored deals, or `entries` in their place.

        Set `watched` for a visitor with the read-only link, who must not be called "You".
        """
        self.pad, self.rules, self.watched = pad, read_rules(pad.rules), watched
        self.entries = list(map(Entry.stored, pad.deals) if entries is None else entries)
        self.players: list[str] = [
            name or (_("Player %(number)s") % {"number": n + 1} if watched else role.label)
            for n, (name, role) in enumerate(zip(pad.names, IN_TURN[len(pad.names)], strict=True))
        ]

    @cached_property
    def sides(self) -> tuple[str, str]:
        """The names of the two sides, starting with that of the pad's owner."""
        ours, theirs = (
            " + ".join(self.players[side::2])
            if self.watched or any(self.pad.names[side::2])
            else unnamed
            for side, unnamed in enumerate(side_names(len(self.players)))
        )
        return ours, theirs

    @cached_property
    def rows(self) -> list[Row]:
        rows: list[Row] = []
        bidder, lead, going = self.pad.first_bidder, 0, True
        for number, entry in enumerate(self.entries, 1):
            tallies = entry.tallies(self.rules)
            after = standing_after(self.rules, result_of(self.rules, tallies), lead, bidder)
            rows.append(Row(self, number, entry, tallies, after, going))
            bidder, lead, going = after.next_bidder, after.lead, going and after.winner is None
        return rows

    @cached_property
    def first_to_check(self) -> Row | None:
        """The first deal that cannot be scored as entered. The lead is unknown from there on."""
        return next((row for row in self.rows if row.counts and row.to_check), None)

    @cached_property
    def latest(self) -> Sheet | None:
        """The sheet of the last deal that counts, or None if there is none or no known lead."""
        if self.first_to_check:
            return None
        return next((row.sheet for row in reversed(self.rows) if row.counts), None)

    @property
    def winner(self) -> str:
        """The name of the side that has won the baazi, or ""."""
        won = self.latest.won if self.latest else None
        return "" if won is None else self.sides[not won]

    @property
    def leader(self) -> str:
        """The name of the side that is ahead, or "" if they are level or the lead is unknown."""
        lead = self.latest.lead if self.latest else 0
        return self.sides[lead < 0] if lead else ""

    @property
    def next_bidder(self) -> str:
        """The name of the player who bids in the next deal."""
        return self.rows[-1].next_bidder if self.rows else self.players[self.pad.first_bidder]
