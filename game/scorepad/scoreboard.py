"""A pad's deals, scored one after another by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.engine.baazi import Standing, standing_after
from game.engine.notation.rules import read_rules
from game.engine.scoring import Tally, result_of
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from game.table.sheet import Sheet
from game.wording.seats import IN_TURN, side_names


@dataclass(frozen=True)
class Row:
    board: "Scoreboard"
    number: int
    entry: Entry
    tallies: tuple[Tally, ...]
    standing: Standing
    counts: bool  # it does not, once a correction has ended the baazi before it

    @property
    def next_bidder(self) -> str:
        return self.board.players[self.standing.next_bidder % len(self.board.players)]

    @property
    def to_check(self) -> bool:
        unanswered = self.entry.sukki is None and self.entry.sukki_is_open(self.board.rules)
        return self.entry.unchecked or unanswered

    @cached_property
    def sheet(self) -> Sheet:
        board, seats = self.board, len(self.board.players)
        sheet = Sheet.after(
            board.rules, seats, self.tallies, self.standing, 0, board.sides, self.next_bidder
        )
        return replace(sheet, itemised=self.entry.points is None)


class Scoreboard:
    def __init__(self, pad: Pad, entries: Iterable[Entry] | None = None) -> None:
        self.pad, self.rules = pad, read_rules(pad.rules)
        self.entries = list(map(Entry.stored, pad.deals) if entries is None else entries)
        roles = IN_TURN[len(pad.names)]
        self.players: list[str] = [
            name or role.label for name, role in zip(pad.names, roles, strict=True)
        ]

    @cached_property
    def sides(self) -> tuple[str, str]:
        ours, theirs = (
            " + ".join(self.players[side::2]) if any(self.pad.names[side::2]) else unnamed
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
    def latest(self) -> Sheet | None:
        """The last deal that counts."""
        return next((row.sheet for row in reversed(self.rows) if row.counts), None)

    @property
    def winner(self) -> str:
        won = self.latest.won if self.latest else None
        return "" if won is None else self.sides[not won]

    @property
    def leader(self) -> str:
        lead = self.latest.lead if self.latest else 0
        return self.sides[lead < 0] if lead else ""

    @property
    def next_bidder(self) -> str:
        return self.rows[-1].next_bidder if self.rows else self.players[self.pad.first_bidder]
