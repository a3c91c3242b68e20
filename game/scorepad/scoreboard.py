"""A pad's deals, scored one after another by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.engine.baazi import standing
from game.engine.notation.rules import read_rules
from game.engine.position import with_mover_first
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from game.table.sheet import Sheet
from game.wording.seats import IN_TURN, side_names


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    sheet: Sheet
    counts: bool  # it does not, once a correction has ended the baazi before it
    next_bidder: str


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
        seats, bidder, lead, going = len(self.players), self.pad.first_bidder, 0, True
        for number, entry in enumerate(self.entries, 1):
            position = entry.position(self.rules, seats, lead)
            sheet = Sheet.of(position, 0, self.sides)
            from_bidder = with_mover_first(replace(position, turn=bidder))
            following = (bidder + standing(from_bidder).next_bidder) % seats
            rows.append(Row(number, sheet, going, self.players[following]))
            bidder, lead, going = following, sheet.lead, going and sheet.won is None
        return rows

    @property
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
