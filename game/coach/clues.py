"""What a player can tell about a card in another hand, and from what."""

from dataclasses import dataclass
from typing import Literal

from game.bots.inference import HOLDS, infer_hand_odds
from game.bots.packed.floor import partner_of
from game.coach.facts import must_hold_one, unseen_of
from game.coach.outcomes import How, Outcome
from game.engine.position import Position
from game.engine.view import History, View


@dataclass(frozen=True, slots=True)
class Clue:
    source: Literal["counted", "house", "unseen"]
    unseen: int  # cards that would do


def clue_to(view: View, history: History, after: Position, outcome: Outcome) -> Clue | None:
    """That the next player, or for their own house the partner, has the card that it needs."""
    unseen = 1 if outcome.how is How.OPEN_TO_SCORING_CARD else unseen_of(view, outcome.value)
    if outcome.how in (How.FED, How.FEEDS, How.LEFT_FOR_PARTNER):
        shown = _shown_by_a_house(view, history, partner_of(view.seat), outcome.value)
        return Clue("house", unseen) if shown else None
    if not outcome.how.is_next:
        return None
    if must_hold_one(view, after, unseen):
        return Clue("counted", unseen)
    shown = _shown_by_a_house(view, history, after.turn, outcome.value)
    return Clue("house" if shown else "unseen", unseen)


def _shown_by_a_house(view: View, history: History, seat: int, value: int) -> bool:
    """Only one that was seen being made: in the lab, anybody can be set up as an owner."""
    owned = any(each.value == value and each.owners[0] == seat for each in view.houses)
    seen_made = bool(history) and not history[0].view.houses
    return owned and seen_made and infer_hand_odds(view, history)[seat][value] == HOLDS
