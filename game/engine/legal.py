"""Listing the legal moves, and judging one move without listing them all."""

from collections.abc import Iterator

from game.engine import refusals
from game.engine.captures import (
    able_to_capture,
    captures,
    card_barring_throw,
    refuse_take,
    refuse_throw,
)
from game.engine.cards import Cards, without
from game.engine.houses import house_moves, judge_house_move
from game.engine.moves import Bid, Build, CardMove, HouseMove, Move, Take, Throw
from game.engine.position import Position
from game.engine.refusals import Refusal
from game.engine.rules import HOUSE_VALUES


def legal_moves(position: Position) -> list[Move]:
    """Return every legal move once, in a deterministic order.

    Each move is complete: a house move lists all the loose cards that join the house (H3).
    """
    return list(iter_legal_moves(position))


def iter_legal_moves(position: Position) -> Iterator[Move]:
    """Yield the legal moves one by one. A crowded floor can have ten thousand."""
    if position.bidding:
        yield from map(Bid, sorted({card.value for card in biddable(position.hand)}))
    elif bid := position.opening_bid:
        yield from _moves_fulfilling_bid(position, bid)
        if _may_throw_the_bid(position, bid):
            yield from map(Throw, _bid_cards(position))
    else:
        yield from _card_moves(position)


def judge(position: Position, move: Move) -> Move | Refusal:
    """Return the move as `legal_moves` would list it, or the reason why it is illegal."""
    if position.over:
        return refusals.DealOver()
    if isinstance(move, Bid):
        return _refuse_bid(position, move) or move
    # This comes before any check of the floor, so that a refusal cannot reveal face-down cards.
    if position.bidding:
        return refusals.BidFirst()
    if refusal := _refuse_absent(position, move):
        return refusal
    if bid := position.opening_bid:
        return _judge_opening(position, move, bid)
    return _judge_card_move(position, move)


def biddable(hand: Cards) -> Cards:
    """Return the cards in the hand whose values can be bid, which are 9 to 13."""
    return tuple(card for card in hand if card.value in HOUSE_VALUES)


def _card_moves(position: Position) -> Iterator[CardMove]:
    """Yield the legal moves for a turn after the opening move."""
    able = able_to_capture(position)
    for card in position.hand:
        if card in able:
            yield from captures(position, card)
        yield from house_moves(position, card)
        if not card_barring_throw(position, card, able):
            yield Throw(card)


def _judge_card_move(position: Position, move: CardMove) -> CardMove | Refusal:
    if isinstance(move, Take):
        return refuse_take(position, move) or move
    if isinstance(move, Throw):
        return refuse_throw(position, move) or move
    return judge_house_move(position, move)


def _refuse_bid(position: Position, move: Bid) -> Refusal | None:
    """Refuse a bid unless one is due and it is a value from 9 to 13 that the bidder holds (D2)."""
    if not position.bidding:
        return refusals.BidAlreadyMade()
    if move.value not in HOUSE_VALUES:
        return refusals.BidOutOfRange(move.value)
    if move not in legal_moves(position):
        return refusals.BidNotHeld(move.value, biddable(position.hand))
    return None


def _refuse_absent(position: Position, move: CardMove) -> Refusal | None:
    """Refuse a move whose card is not in the hand, or whose loose cards are not on the floor.

    A capture of a house that does not exist is refused too.
    """
    if move.card not in position.hand:
        return refusals.NotInHand(move.card)
    if not isinstance(move, Throw) and (missing := without(move.loose, position.floor)):
        return refusals.NotOnFloor(missing)
    for value in move.houses if isinstance(move, Take) else ():
        if not position.house(value):
            return refusals.NoSuchHouse(value)
    return None


def _judge_opening(position: Position, move: CardMove, bid: int) -> CardMove | Refusal:
    """Judge the opening move, which must build, capture with or throw the bid value (D4)."""
    if isinstance(move, HouseMove):
        aims_at_bid = move.value == bid
    else:
        aims_at_bid = isinstance(move, Take) and move.card.value == bid
    if aims_at_bid:
        verdict = _judge_card_move(position, move)
        if isinstance(verdict, Refusal) or _fulfils_bid(verdict, bid):
            return verdict
    throws_the_bid = isinstance(move, Throw) and move.card.value == bid
    if throws_the_bid and _may_throw_the_bid(position, bid):
        return move
    if any(_moves_fulfilling_bid(position, bid)):
        return refusals.OpeningIgnoresBid(bid)
    return refusals.OpeningMustThrowBid(bid, _bid_cards(position))


def _may_throw_the_bid(position: Position, bid: int) -> bool:
    """Return whether the opening move may be a throw of a card of the bid value (D4)."""
    barring = Take if position.rules.openthrow == "free" else Take | Build
    return not any(isinstance(move, barring) for move in _moves_fulfilling_bid(position, bid))


def _fulfils_bid(move: CardMove, bid: int) -> bool:
    """Return whether the move builds a house of the bid value, or captures with a card of it."""
    if isinstance(move, Take):
        return move.card.value == bid
    return isinstance(move, Build) and move.value == bid


def _moves_fulfilling_bid(position: Position, bid: int) -> Iterator[CardMove]:
    for card in position.hand:
        if card.value == bid:
            yield from captures(position, card)
        yield from (move for move in house_moves(position, card, [bid]) if _fulfils_bid(move, bid))


def _bid_cards(position: Position) -> Cards:
    return tuple(card for card in position.hand if card.value == position.bid)
