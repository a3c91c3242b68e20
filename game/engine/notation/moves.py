"""Reading and writing moves in notation, such as `take KS 4D,#9`."""

import re

from game.engine.cards import in_order
from game.engine.moves import Bid, Break, Build, Cement, HouseMove, Move, Take, Throw
from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.typed import (
    check_distinct,
    read_cards,
    tidy,
    trim_punctuation,
    write_cards,
)

_HOUSE_MOVES: dict[str, type[HouseMove]] = {"build": Build, "cement": Cement, "break": Break}
_NUMBER = "([0-9]{1,9})"
_TAKEN_HOUSE = re.compile(rf"# ?{_NUMBER}(?![^ ,])")


def read_move(text: str) -> Move:
    """Parse a move, without checking that it is legal. Raises NotationError if it is malformed."""
    plain = tidy(text)
    verb, _, rest = trim_punctuation(plain).partition(" ")
    if verb == "bid" and re.fullmatch(_NUMBER, rest):
        return Bid(int(rest))
    if verb == "throw" and len(cards := read_cards(rest)) == 1:
        return Throw(cards[0])
    if verb == "take" and (cards := read_cards(_TAKEN_HOUSE.sub(",", rest))):
        check_distinct(cards[1:])
        houses = sorted(map(int, _TAKEN_HOUSE.findall(rest)))
        for value in houses:
            if houses.count(value) > 1:
                raise NotationError(Fault.HOUSE_TWICE, value=value)
        return Take(cards[0], in_order(cards[1:]), tuple(houses))
    valued = re.fullmatch(f"{_NUMBER}[ ,](.+)", rest)
    if verb in _HOUSE_MOVES and valued and (cards := read_cards(valued[2])):
        check_distinct(cards[1:])
        return _HOUSE_MOVES[verb](int(valued[1]), cards[0], in_order(cards[1:]))
    raise NotationError(Fault.NOT_A_MOVE, text=plain)


def write_move(move: Move) -> str:
    """Return the move in canonical notation."""
    verb = type(move).__name__.lower()
    if isinstance(move, Bid):
        return f"{verb} {move.value}"
    if isinstance(move, Throw):
        return f"{verb} {move.card}"
    if isinstance(move, Take):
        things = ",".join([*map(str, move.loose), *(f"#{value}" for value in move.houses)])
        return f"{verb} {move.card} {things}".rstrip()
    return f"{verb} {move.value} {move.card} {write_cards(move.loose)}".rstrip()
