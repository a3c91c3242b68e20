"""Rules of thumb, for the last course. Each gives the moves that keep it, or none if it
has nothing to say. docs/courses.md has what each is worth, and which are taught."""

from collections.abc import Callable
from random import Random

from game.bots import club
from game.bots.choices import hands_are_open, score_difference
from game.bots.exact import solve
from game.engine import legal_moves
from game.engine.captures import would_clear
from game.engine.moves import HouseMove, Move, Take
from game.engine.position import Position
from game.engine.turn import Played, apply
from game.engine.view import History, View

Maxim = Callable[[View, History], list[Move]]

FAR = 50  # points, in the baazi
PLANNED_CARDS = 4  # in a hand: as many as a lesson asks a learner to plan


def bid_a_pair_a_spade_or_high(view: View, history: History) -> list[Move]:
    return [club.choose(view, history, Random(0))] if view.bid == "?" else []


def fill_a_house_of_your_own_value(view: View, history: History) -> list[Move]:
    return [
        step.move
        for step in _quiet_steps(view)
        if isinstance(step.move, HouseMove)
        and not _still_out(view, step.move.new_value)
        and step.before.holds(step.move.new_value, step.move.card)
        and not _open_to_a_seep(view, step)
    ]


def leave_a_safe_house_standing(view: View, history: History) -> list[Move]:
    safe = {h.value for h in view.houses if h.cemented and not _still_out(view, h.value)}
    return _leaving(view, safe)


def leave_every_house_standing(view: View, history: History) -> list[Move]:
    return _leaving(view, {house.value for house in view.houses})


def force_a_seep(view: View, history: History) -> list[Move]:
    if not hands_are_open(view):
        return []
    return [step.move for step in _quiet_steps(view) if _must_leave_a_seep(step.position)]


def plan_the_last_cards(view: View, history: History) -> list[Move]:
    if not hands_are_open(view) or len(view.hand) > PLANNED_CARDS:
        return []
    worths = solve(view.imagine(Random(0)))
    return [move for move, worth in worths.items() if worth == max(worths.values())]


def gamble_when_behind(view: View, history: History) -> list[Move]:
    return _gambles(view) if _lead(view) <= -FAR else []


def gamble_when_ahead(view: View, history: History) -> list[Move]:
    return _gambles(view) if _lead(view) >= FAR else []


MAXIMS: dict[str, Maxim] = {
    "bid": bid_a_pair_a_spade_or_high,
    "fill": fill_a_house_of_your_own_value,
    "wait": leave_a_safe_house_standing,
    "always-wait": leave_every_house_standing,
    "force": force_a_seep,
    "plan": plan_the_last_cards,
    "ahead": gamble_when_ahead,
    "behind": gamble_when_behind,
}


def _quiet_steps(view: View) -> list[Played]:
    """Every move, played; but none at the bid or where there is a seep, which comes first."""
    if view.bid == "?":
        return []
    position = view.imagine(Random(0))
    steps = [apply(position, move) for move in legal_moves(position)]
    return [] if any(step.bonus for step in steps) else steps


def _still_out(view: View, value: int) -> bool:
    return any(card.value == value for card in view.unseen)


def _gambles(view: View) -> list[Move]:
    """The moves that leave a seep for one's own next turn, and for just one unseen card."""
    return [
        step.move
        for step in _quiet_steps(view)
        if any(would_clear(step.position, card.value) for card in step.position.hands[view.seat])
        and sum(would_clear(step.position, card.value) for card in view.unseen) == 1
    ]


def _leaving(view: View, houses: set[int]) -> list[Move]:
    """The safe moves that leave those houses, and a card for each, if one could be taken now."""
    steps = (
        [step for step in _quiet_steps(view) if not _open_to_a_seep(view, step)] if houses else []
    )
    if not any(_takes_one_of(step.move, houses) for step in steps):
        return []
    kept = houses & {card.value for card in view.hand}
    return [
        step.move
        for step in steps
        if not _takes_one_of(step.move, houses)
        and kept <= {card.value for card in step.position.hands[view.seat]}
    ]


def _open_to_a_seep(view: View, step: Played) -> bool:
    return any(would_clear(step.position, value) for value in {c.value for c in view.unseen})


def _takes_one_of(move: Move, houses: set[int]) -> bool:
    return isinstance(move, Take) and not houses.isdisjoint(move.houses)


def _must_leave_a_seep(position: Position) -> bool:
    replies = [apply(position, move) for move in legal_moves(position)]
    return bool(replies) and all(not each.bonus and _has_a_seep(each.position) for each in replies)


def _has_a_seep(position: Position) -> bool:
    return any(apply(position, move).bonus for move in legal_moves(position))


def _lead(view: View) -> int:
    """In the baazi, were the deal to end now."""
    return view.own_lead + score_difference(view)
