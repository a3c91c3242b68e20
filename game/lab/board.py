"""The state of the lab's board, all of which is in its address: a position, and lines of play."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Self

from django import forms
from django.http import QueryDict

from game.engine import read_move, write_position
from game.engine.cards import DECK
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.position import Position
from game.lab.made_up import InventedCards
from game.table.forms import LenientForm
from game.table.pages import lab_address, path_on_site, write_line

MOST_MOVES = len(DECK) + 1  # a bid, and every card
OPPOSITE = {"better": "worse", "worse": "better"}


class BoardForm(LenientForm):
    at = forms.IntegerField(initial=0, min_value=0)
    seat = forms.IntegerField(min_value=0, max_value=3)
    line = forms.ChoiceField(initial="", choices=[(name, name) for name in (*OPPOSITE, "own")])


@dataclass(frozen=True)
class Board:
    """A line of play from a starting position, seen from one seat after some of its moves."""

    deal: Deal
    made_up: InventedCards
    at: int = 0  # how many of the line's moves have been played
    seat: int = 0  # who sits at the foot of the table
    other: tuple[Move, ...] = ()  # a second line, which the visitor can switch to
    line: str = ""  # what this line is beside that one: "better", "worse" or the visitor's "own"
    back: str = ""  # the page that the visitor came from

    @classmethod
    def read(cls, start: Position, made_up: InventedCards, form: QueryDict) -> Self:
        """Read what `address` writes. Raises ValueError if a line cannot be read or played."""
        deal, other = (Deal(start).play(_read_line(form, name)) for name in ("moves", "other"))
        given = BoardForm.read(form)
        seat = given["seat"] if given["seat"] in range(start.seats) else start.turn
        at, back = min(given["at"], len(deal.steps)), path_on_site(form.get("back", ""))
        return cls(deal, made_up, at, seat, _moves_of(other), given["line"], back)

    @cached_property
    def played(self) -> Deal:
        """The line as far as the board has got."""
        return self.deal.before(self.at)

    @property
    def position(self) -> Position:
        return self.played.position

    @property
    def next_move(self) -> Move | None:
        """The move that comes next in the line, if there is one."""
        return self.deal.steps[self.at].move if self.at < len(self.deal.steps) else None

    @property
    def fields(self) -> dict[str, object]:
        """The fields that give this board in an address or a form, leaving out the empty ones."""
        fields = {
            "position": write_position(self.deal.start),
            "moves": write_line(_moves_of(self.deal)),
            "at": self.at,
            "seat": "" if self.seat == self.deal.start.turn else str(self.seat),
            "other": write_line(self.other),
            "line": self.line,
            "back": self.back,
        }
        return {name: value for name, value in fields.items() if value} | self.made_up.fields

    def address(self, **more: object) -> str:
        """Return the lab's URL for this board, with any more fields."""
        fields = {name: value for name, value in self.fields.items() if name != "position"}
        return lab_address(self.deal.start, "lab", **fields | more)

    def for_the_mover(self) -> Self:
        """Return the board as it is seen by the player whose turn it is."""
        return self if self.position.over else replace(self, seat=self.position.turn)

    def step_to(self, at: int) -> Self | None:
        """Return the board after that many moves of its line, or None if it has no such place."""
        return replace(self, at=at) if 0 <= at <= len(self.deal.steps) else None

    def after(self, move: Move) -> Self:
        """Return the board after a legal move. A line that the move leaves is kept as the other."""
        if move == self.next_move:
            return replace(self, at=self.at + 1)
        board = replace(self, deal=self.played.then(move), at=self.at + 1)
        if self.line != "own" and (self.next_move or self.other):
            return replace(board, other=_moves_of(self.deal), line="own")
        return board

    def switched(self) -> Self:
        """Return the board on the other line, just after the move at which the two part."""
        deal, own = Deal(self.deal.start).play(self.other), _moves_of(self.deal)
        pairs = zip(own, self.other, strict=False)
        shared = sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pairs))
        line = OPPOSITE.get(self.line, "")
        at = min(shared + 1, len(deal.steps))
        return replace(self, deal=deal, at=at, other=own if line else (), line=line)


def _moves_of(deal: Deal) -> tuple[Move, ...]:
    return tuple(step.move for step in deal.steps)


def _read_line(form: QueryDict, name: str) -> list[Move]:
    return [read_move(text) for text in form.get(name, "").split(";", MOST_MOVES) if text]
