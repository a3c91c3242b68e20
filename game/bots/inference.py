"""Inferring which card values the other players hold from the moves that they have made."""

from collections.abc import Sequence

from game.bots.packed.floor import partner_of
from game.bots.packed.piles import members
from game.bots.packed.plays import Plays
from game.engine.cards import KING
from game.engine.moves import Bid, Break, Build, CardMove, HouseMove, Take, Throw
from game.engine.position import side_of
from game.engine.view import View, Witnessed

# Odds are indexed by card value. Each multiplies the likelihood of a deal in which the seat holds
# that value. Certainty is represented by very long odds, so that a history which contradicts itself
# still leaves some deals possible.
Odds = list[float]
HOLDS, LACKS = 1e6, 1e-6
PASSED_UP_SEEP = 0.02  # for a value that would have made a seep, when the player made none
PASSED_UP_POINT = 0.88  # for each extra point that a card of the value would have won
OWNS_HOUSE = 8.0  # for a house's owner, when the move that made the house was not seen


def even_odds() -> Odds:
    """Return odds that favour no value."""
    return [1.0] * (KING + 1)


def infer_hand_odds(view: View, history: Sequence[Witnessed]) -> list[Odds]:
    """Return, for each seat, the odds that its current hand holds each card value."""
    odds = _initial_odds(history[0].view if history else view)
    plays = Plays(view.rules)
    for step in history:
        if sum(step.view.hand_sizes) == 1 and not step.view.bid:  # new hands are taken up next
            odds = [even_odds() for _ in odds]
        elif step.view.turn != view.seat:
            _learn(odds[step.view.turn], step, plays)
    return odds


def _initial_odds(view: View) -> list[Odds]:
    """Return each seat's odds from only the houses and the bid, without any earlier moves."""
    odds = [even_odds() for _ in view.hand_sizes]
    for house in view.houses:
        for owner in house.owners if view.rules.cement == "hold" else house.owners[:1]:
            odds[owner][house.value] = HOLDS if view.rules.keep == "yes" else OWNS_HOUSE
    if isinstance(view.bid, int):
        odds[0][view.bid] = HOLDS
    return odds


def _learn(odds: Odds, step: Witnessed, plays: Plays) -> None:
    """Update the mover's odds in place from one move."""
    view, move = step.view, step.move
    if isinstance(move, Bid):
        odds[move.value] = HOLDS
        return
    played = move.card.value
    # Reset this value's odds. The card may be the one that the player was known to hold, and it
    # disproves any guess that they held none.
    odds[played] = 1.0
    if not view.bid:
        _learn_from_captures_not_made(odds, view, move, plays)
    if isinstance(move, HouseMove) and needs_the_value(view, move):
        odds[move.new_value] = HOLDS
    if view.rules.keep == "yes" and not isinstance(move, Take) and _owns(view, view.turn, played):
        odds[played] = HOLDS  # H7


def _learn_from_captures_not_made(odds: Odds, view: View, move: CardMove, plays: Plays) -> None:
    """Lower the odds of the values that would have made a better or compulsory capture."""
    floor = plays.floor_of(view)
    _, _, points, bonus, _ = plays.play_of(floor, move, view)
    for value in members(floor.takers):
        if isinstance(move, Throw) and view.rules.forced == "hand":  # T1
            odds[value] = LACKS
        elif value == move.card.value or odds[value] in (HOLDS, LACKS) or bonus:
            continue
        elif floor.sweepers >> value & 1:
            odds[value] *= PASSED_UP_SEEP
        else:
            # Players leave their own side's house to grow, so not taking it is no evidence.
            on_offer = floor.loose_points_for(1 << value) + sum(
                house.points
                for house in floor.houses
                if house.value == value and side_of(house.owners[0]) != side_of(view.turn)
            )
            odds[value] *= PASSED_UP_POINT ** max(0, on_offer - points)


def needs_the_value(view: View, move: HouseMove) -> bool:
    """Return whether the move requires holding a card of the house's value (H2, H4, H5)."""
    if _owns(view, partner_of(view.turn), move.new_value):
        return False
    return isinstance(move, Build | Break) or view.rules.cement == "hold"


def _owns(view: View, seat: int, value: int) -> bool:
    return any(house.value == value and seat in house.owners for house in view.houses)
