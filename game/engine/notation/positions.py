"""Reading and writing positions in notation, such as `hands=2H,9H/3C,7C floor=4D,5S`."""

import re
from collections.abc import Container, Iterable

from game.engine.cards import Cards, in_order
from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.rules import read_rules, write_rules
from game.engine.notation.typed import read_cards, tidy, trim_punctuation, write_cards
from game.engine.notation.validation import check_cards, check_playable
from game.engine.position import SEAT_COUNTS, SIDES, House, Position
from game.engine.rules import HOUSE_VALUES
from game.engine.turn import settle

FIELDS = (
    *("rules", "hands", "later", "floor", "houses", "turn"),
    *("bid", "taken", "bonus", "last", "lead"),
)
_DEFAULTS = {"rules": "punjabi", "turn": "0", "bonus": "0/0", "lead": "0"}
# `tidy` removes any space after "/" or "=", so a key can directly follow either.
_KEY = re.compile(r"(?<![a-z0-9_])([a-z_][a-z0-9_]*)=")


def read_position(text: str) -> Position:
    """Parse and validate a position. Raises NotationError if it is malformed or unplayable.

    If every hand is empty, the next hands are dealt, or else the leftovers are handed out.
    """
    position = read_unchecked(text)
    check_cards(position)
    position, _ = settle(position)
    check_playable(position)
    return position


def read_unchecked(text: str) -> Position:
    """Parse a position without checking that it is playable. Raises NotationError if malformed."""
    fields = _read_fields(text)
    hands = tuple(in_order(read_cards(hand)) for hand in fields["hands"].split("/"))
    seats = len(hands)
    if seats not in SEAT_COUNTS:
        raise NotationError(Fault.SEAT_COUNT, count=seats)
    bid = fields.get("bid")
    houses = (_read_house(house) for house in fields.get("houses", "").split(";") if house)
    return Position(
        rules=read_rules(fields["rules"]),
        hands=hands,
        later=tuple(map(read_cards, _parts(fields, "later", seats))),
        floor=in_order(read_cards(fields.get("floor", ""))),
        houses=tuple(sorted(houses, key=lambda house: house.value)),
        turn=_number("turn", fields["turn"], range(seats)),
        bid=None if bid is None else "?" if bid == "?" else _number("bid", bid, HOUSE_VALUES),
        taken=tuple(in_order(read_cards(pile)) for pile in _parts(fields, "taken", 2)),
        bonus=tuple(_number("bonus", part, range(10**9)) for part in _parts(fields, "bonus", 2)),
        last=_number("last", fields["last"], SIDES) if "last" in fields else None,
        lead=_number("lead", fields["lead"], range(-(10**9), 10**9)),
    )


def write_position(position: Position, *, every_switch: bool = False) -> str:
    """Return the position in canonical notation, omitting fields that have their default value.

    `every_switch` is passed to `write_rules`.
    """
    fields = {
        "rules": write_rules(position.rules, every_switch=every_switch),
        "hands": _write_lists(position.hands),
        "later": _write_lists(position.later) if any(position.later) else "",
        "floor": write_cards(position.floor),
        "houses": ";".join(map(_write_house, position.houses)),
        "turn": str(position.turn),
        "bid": str(position.bid or ""),
        "taken": _write_lists(position.taken) if any(position.taken) else "",
        "bonus": "/".join(map(str, position.bonus)),
        "last": "" if position.last is None else str(position.last),
        "lead": str(position.lead),
    }
    return " ".join(
        f"{key}={fields[key]}" for key in FIELDS if fields[key] != _DEFAULTS.get(key, "")
    )


def _read_fields(text: str) -> dict[str, str]:
    plain = tidy(text)
    stray, *pieces = _KEY.split(trim_punctuation(plain))
    if stray:
        raise NotationError(Fault.NOT_A_FIELD, text=_KEY.split(plain)[0].strip())
    fields: dict[str, str] = {}
    for key, value in zip(pieces[::2], pieces[1::2], strict=True):
        if key not in FIELDS:
            raise NotationError(Fault.UNKNOWN_FIELD, field=key)
        if key in fields:
            raise NotationError(Fault.REPEATED_FIELD, field=key)
        fields[key] = value.strip(" ,;")
    if "hands" not in fields:
        raise NotationError(Fault.NO_HANDS)
    return _DEFAULTS | fields


def _parts(fields: dict[str, str], key: str, count: int) -> list[str]:
    """Split a field at "/" into exactly `count` parts. A missing field gives empty parts."""
    parts = fields[key].split("/") if fields.get(key) else [""] * count
    if len(parts) != count:
        raise NotationError(Fault.PART_COUNT, field=key, count=count)
    return parts


def _number(key: str, text: str, allowed: Container[int]) -> int:
    digits = re.fullmatch(r"([+-]?) ?([0-9]{1,10})", text)
    if not digits or (number := int(digits[1] + digits[2])) not in allowed:
        raise NotationError(Fault.OUT_OF_RANGE, field=key, text=text)
    return number


def _read_house(text: str) -> House:
    parts = re.fullmatch(r"([0-9]{1,9})@([0-9 ]*):(.*)", text)
    if not parts:
        raise NotationError(Fault.NOT_A_HOUSE, text=text.upper())
    owners = tuple(map(int, parts[2].replace(" ", "")))
    return House(int(parts[1]), owners, in_order(read_cards(parts[3])))


def _write_house(house: House) -> str:
    return f"{house.value}@{''.join(map(str, house.owners))}:{write_cards(house.cards)}"


def _write_lists(lists: Iterable[Cards]) -> str:
    return "/".join(map(write_cards, lists))
