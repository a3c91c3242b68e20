"""Rules of thumb for the last course, as functions that the arena can measure.

Each returns the moves that follow the rule, or an empty list if the rule does not apply.
docs/figures.md says what they are worth.
"""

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

LARGE_LEAD = 50  # points ahead or behind in the baazi
PLANNED_CARDS = 4  # the largest hand that a lesson asks a learner to plan


def bid_a_pair_a_spade_or_high(view: View, history: History) -> list[Move]:
    """Advise the club bot's bid: the value held most often, then by points, then the highest."""
    return [club.choose(view, history, Random(0))] if view.bid == "?" else []


def fill_a_house_of_your_own_value(view: View, history: History) -> list[Move]:
    """Advise house moves of a value that only the mover still holds, unless they risk a seep."""
    return [
        step.move
        for step in _candidate_steps(view)
        if isinstance(step.move, HouseMove)
        and not _is_unseen(view, step.move.new_value)
        and step.before.holds(step.move.new_value, step.move.card)
        and not _open_to_a_seep(view, step)
    ]


def leave_a_safe_house_standing(view: View, history: History) -> list[Move]:
    """Advise against capturing a cemented house while no unseen card could capture it."""
    safe = {h.value for h in view.houses if h.cemented and not _is_unseen(view, h.value)}
    return _moves_sparing(view, safe)


def leave_every_house_standing(view: View, history: History) -> list[Move]:
    """Advise against capturing any house."""
    return _moves_sparing(view, {house.value for house in view.houses})


def force_a_seep(view: View, history: History) -> list[Move]:
    """Advise moves after which every reply leaves a seep, once every hand is known."""
    if not hands_are_open(view):
        return []
    return [step.move for step in _candidate_steps(view) if _must_leave_a_seep(step.position)]


def plan_the_last_cards(view: View, history: History) -> list[Move]:
    """Advise the best moves by exact search, once every hand is known and few cards are left."""
    if not hands_are_open(view) or len(view.hand) > PLANNED_CARDS:
        return []
    worths = solve(view.sample_position(Random(0)))
    return [move for move, worth in worths.items() if worth == max(worths.values())]


def gamble_when_behind(view: View, history: History) -> list[Move]:
    """Advise risking a seep to set one up, when far behind in the baazi."""
    return _gambles(view) if _lead(view) <= -LARGE_LEAD else []


def gamble_when_ahead(view: View, history: History) -> list[Move]:
    """Advise risking a seep to set one up, when far ahead in the baazi."""
    return _gambles(view) if _lead(view) >= LARGE_LEAD else []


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


def _candidate_steps(view: View) -> list[Played]:
    """Return the outcome of each legal move, or [] at the bid or if a seep is available.

    Making a seep takes priority over the rules of thumb that use this.
    """
    if view.bid == "?":
        return []
    position = view.sample_position(Random(0))
    steps = [apply(position, move) for move in legal_moves(position)]
    return [] if any(step.bonus for step in steps) else steps


def _is_unseen(view: View, value: int) -> bool:
    return any(card.value == value for card in view.unseen)


def _gambles(view: View) -> list[Move]:
    """Return the moves leaving a floor that the mover, and exactly one unseen card, can clear.

    There are none at the bid, or if the mover can make a seep now.
    """
    return [
        step.move
        for step in _candidate_steps(view)
        if any(would_clear(step.position, card.value) for card in step.position.hands[view.seat])
        and sum(would_clear(step.position, card.value) for card in view.unseen) == 1
    ]


def _moves_sparing(view: View, houses: set[int]) -> list[Move]:
    """Return the moves that capture none of these houses, and keep the cards to take them.

    Moves that risk a seep are ignored. Return [] unless one of the houses could be captured now.
    """
    steps = (
        [step for step in _candidate_steps(view) if not _open_to_a_seep(view, step)]
        if houses
        else []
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
    """Return whether some unseen card would clear the floor that the move leaves."""
    return any(would_clear(step.position, value) for value in {c.value for c in view.unseen})


def _takes_one_of(move: Move, houses: set[int]) -> bool:
    return isinstance(move, Take) and not houses.isdisjoint(move.houses)


def _must_leave_a_seep(position: Position) -> bool:
    """Return whether the mover cannot make a seep, and every move gives the next player one."""
    replies = [apply(position, move) for move in legal_moves(position)]
    return bool(replies) and all(not each.bonus and _has_a_seep(each.position) for each in replies)


def _has_a_seep(position: Position) -> bool:
    return any(apply(position, move).bonus for move in legal_moves(position))


def _lead(view: View) -> int:
    """Return the viewer's lead in the baazi, including the score so far in this deal."""
    return view.own_lead + score_difference(view)
