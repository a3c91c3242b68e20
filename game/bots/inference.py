"""What the play so far says about the other hands."""

from collections.abc import Sequence

from game.bots.packed.floor import partner_of
from game.bots.packed.piles import members
from game.bots.packed.plays import Plays
from game.engine.cards import KING
from game.engine.moves import Bid, Break, Build, CardMove, HouseMove, Take, Throw
from game.engine.position import side_of
from game.engine.view import View, Witnessed

# By value: what multiplies the chance of a deal in which the seat holds one. Certainty is only
# very long odds, so that a history which contradicts itself still leaves something to deal.
Odds = list[float]
HOLDS, LACKS = 1e6, 1e-6
PASSED_UP_SEEP = 0.02
PASSED_UP_POINT = 0.88  # for each point more that a card of the value would have won
OWNS_HOUSE = 8.0  # when the move that made the house was not seen


def even_odds() -> Odds:
    return [1.0] * (KING + 1)


def read_hands(view: View, history: Sequence[Witnessed]) -> list[Odds]:
    """For each seat, the odds on each value in its present hand."""
    odds = _shown_by_the_table(history[0].view if history else view)
    plays = Plays(view.rules)
    for step in history:
        if sum(step.view.hand_sizes) == 1 and not step.view.bid:  # new hands are taken up next
            odds = [even_odds() for _ in odds]
        elif step.view.turn != view.seat:
            _learn(odds[step.view.turn], step, plays)
    return odds


def _shown_by_the_table(view: View) -> list[Odds]:
    odds = [even_odds() for _ in view.hand_sizes]
    for house in view.houses:
        for owner in house.owners if view.rules.cement == "hold" else house.owners[:1]:
            odds[owner][house.value] = HOLDS if view.rules.keep == "yes" else OWNS_HOUSE
    if isinstance(view.bid, int):
        odds[0][view.bid] = HOLDS
    return odds


def _learn(odds: Odds, step: Witnessed, plays: Plays) -> None:
    view, move = step.view, step.move
    if isinstance(move, Bid):
        odds[move.value] = HOLDS
        return
    played = move.card.value
    # The card may be the very one that was shown, and it disproves any guess that there was none.
    odds[played] = 1.0
    if not view.bid:
        _learn_from_captures_not_made(odds, view, move, plays)
    if isinstance(move, HouseMove) and needs_the_value(view, move):
        odds[move.new_value] = HOLDS
    if view.rules.keep == "yes" and not isinstance(move, Take) and _owns(view, view.turn, played):
        odds[played] = HOLDS  # H7


def _learn_from_captures_not_made(odds: Odds, view: View, move: CardMove, plays: Plays) -> None:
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
            # A side's own house is left to grow, so passing it up says nothing.
            on_offer = floor.loose_points_for(1 << value) + sum(
                house.points
                for house in floor.houses
                if house.value == value and side_of(house.owners[0]) != side_of(view.turn)
            )
            odds[value] *= PASSED_UP_POINT ** max(0, on_offer - points)


def needs_the_value(view: View, move: HouseMove) -> bool:
    """H2, H4, H5: whether the mover had to hold a card of the house's value."""
    if _owns(view, partner_of(view.turn), move.new_value):
        return False
    return isinstance(move, Build | Break) or view.rules.cement == "hold"


def _owns(view: View, seat: int, value: int) -> bool:
    return any(house.value == value and seat in house.owners for house in view.houses)
