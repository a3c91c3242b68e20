"""The rules for building, cementing and breaking houses (H1 to H7)."""

from collections.abc import Container, Iterator
from dataclasses import replace

from game.engine import refusals
from game.engine.cards import Card, Cards, in_order, without
from game.engine.moves import Break, Build, Cement, HouseMove, Move
from game.engine.position import House, Position, side_of
from game.engine.refusals import Refusal
from game.engine.rules import HOUSE_VALUES
from game.engine.sums import (
    every_pick,
    maximal_set_choices,
    minus,
    pick,
    sets_in,
    split,
    values_of,
    whole_sets,
)


def house_moves(
    position: Position, card: Card, values: Container[int] = HOUSE_VALUES
) -> Iterator[HouseMove]:
    """Yield the legal moves with this card that result in a house of one of `values`."""
    floor = values_of(position.floor)
    in_reach = (value for value in HOUSE_VALUES if sets_in(floor, value - card.value))
    bare: list[HouseMove] = [
        *((Cement if position.house(value) else Build)(value, card) for value in in_reach),
        *(Break(house.value, card) for house in position.houses),
    ]
    for move in bare:
        if move.new_value not in values:
            continue
        if _refuse_target(position, move) or _refuse_player(position, move):
            continue
        started = 0 if isinstance(move, Break) else card.value
        for haul in maximal_set_choices(floor, move.new_value, started):
            if haul or not isinstance(move, Build):
                picks = every_pick(position.floor, haul)
                yield from (type(move)(move.value, card, loose) for loose in picks)


def judge_house_move(position: Position, asked: HouseMove) -> HouseMove | Refusal:
    """Return the move as `legal_moves` would list it, or the reason why it is illegal.

    Loose sets that must join the house are added to the move (H3). A build or a cement is returned
    as a `Cement` if a house of its value exists, and otherwise as a `Build`.
    """
    if refusal := _refuse_target(position, asked) or _refuse_named_cards(asked):
        return refusal
    loose = in_order(asked.loose + _best_joiners(position, asked))
    kind: type[HouseMove] = Break
    if not isinstance(asked, Break):
        kind = Cement if position.house(asked.value) else Build
    if kind is Build:
        if not loose:
            return refusals.LoneCard(asked.card)
        if isinstance(asked, Cement) and sum(values_of((asked.card, *loose))) == asked.value:
            return refusals.NothingToCement(asked)
    move = kind(asked.value, asked.card, loose)
    return _refuse_player(position, move) or move


def cards_fit(position: Position, move: HouseMove) -> bool:
    """Return whether the move's target house is valid and its cards add up for that house.

    The move may still be illegal for another reason, such as what the player holds.
    """
    return not (_refuse_target(position, move) or _refuse_named_cards(move))


def cements_without_value(position: Position, move: Move) -> bool:
    """Return whether a legal move is a cement that `cement:hold` would refuse (H4).

    Most people play by `cement:hold`.
    """
    strict = replace(position, rules=replace(position.rules, cement="hold"))
    return isinstance(move, Cement) and _refuse_player(strict, move) is not None


def houses_used(position: Position, move: HouseMove) -> tuple[House, ...]:
    """Return the existing houses that become part of the move's house: two if a break merges."""
    return tuple(house for house in position.houses if house.value in (move.value, move.new_value))


def house_after(position: Position, move: HouseMove) -> House:
    """Return the house that a legal move results in, with its owners and all its cards."""
    standing = position.house(move.new_value)
    owners = standing.owners if standing else ()
    if side_of(position.turn) not in map(side_of, owners):  # H6
        owners += (position.turn,)
    old_cards = (card for house in houses_used(position, move) for card in house.cards)
    return House(move.new_value, owners, in_order((move.card, *move.loose, *old_cards)))


def joined_cards(move: HouseMove) -> Cards:
    """Return the loose cards of a legal move that are not in the played card's own set (H3)."""
    if isinstance(move, Break):
        return move.loose
    loose = values_of(move.loose)
    companions = next(
        companions
        for companions in sorted(sets_in(loose, move.value - move.card.value), key=len)
        if split(minus(loose, companions), move.value) is not None
    )
    return without(move.loose, pick(move.loose, companions))


def _refuse_target(position: Position, move: HouseMove) -> Refusal | None:
    """Refuse a house value outside 9 to 13, or a break of a house that the mover cannot break."""
    if not isinstance(move, Break):
        return None if move.value in HOUSE_VALUES else refusals.HouseOutOfRange(move)
    house = position.house(move.value)
    if house is None:
        return refusals.NoSuchHouse(move.value)
    if house.cemented:
        return refusals.BreakCemented(house)
    if position.turn in house.owners:
        return refusals.BreakOwn(house)
    if move.new_value not in HOUSE_VALUES:
        return refusals.BreakTooHigh(move)
    return None


def _refuse_named_cards(move: HouseMove) -> Refusal | None:
    """Refuse a move whose cards do not form whole sets of the resulting house's value."""
    if isinstance(move, Break):
        whole = whole_sets(move.loose, move.new_value)
        return None if whole else refusals.BreakWithLooseCards(move)
    if whole_sets((move.card, *move.loose), move.value):
        return None
    return (refusals.NotWholeSetsToCement if isinstance(move, Cement) else refusals.NotWholeSets)(
        move
    )


def _refuse_player(position: Position, move: HouseMove) -> Refusal | None:
    """Refuse a move that the mover's hand or the house limit forbids, whatever its loose cards."""
    rules, card = position.rules, move.card
    standing = position.house(move.new_value)
    covered = position.holds(move.new_value, card) or (standing and position.partner_owns(standing))
    if isinstance(move, Build) and not rules.allows_houses(len(position.houses) + 1):
        return refusals.TooManyHouses(position.houses)
    if not covered:
        if isinstance(move, Build):
            return refusals.ValueNotHeld(move)
        if isinstance(move, Break):
            return refusals.BreakValueNotHeld(move)
        if rules.cement == "hold":
            return refusals.CementValueNotHeld(move)
    if rules.keep == "yes" and not position.holds(card.value, card):
        own = position.house(card.value)
        if own and position.turn in own.owners:
            return refusals.LastCardKept(card, own)
    return None


def _best_joiners(position: Position, move: HouseMove) -> Cards:
    """Choose the loose sets that join the house, besides those that the move names (H3).

    The choice with the most points wins, then the one with the most cards, then the first in
    canonical order.
    """
    rules = position.rules
    richest_first = sorted(without(position.floor, move.loose), key=rules.card_points, reverse=True)
    choices = (
        in_order(pick(richest_first, haul))
        for haul in maximal_set_choices(values_of(richest_first), move.new_value)
    )
    return min(choices, key=lambda cards: (-rules.points(cards), -len(cards), cards))
