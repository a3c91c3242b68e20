"""Find puzzles in deals that the bots play. `hidden_miner` finds those about hidden hands."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.bots.exact import SUKKI, solve
from game.bots.self_play import bots_deal
from game.engine import legal_moves, write_move, write_position
from game.engine.captures import can_clear, things_taken
from game.engine.cards import in_order, without
from game.engine.houses import cements_without_value
from game.engine.moves import HouseMove, Take
from game.engine.position import Position, with_mover_first
from game.engine.rules import Rules
from game.engine.scoring import sukki_count
from game.engine.sums import group_into_sets, pick
from game.engine.turn import apply
from tutorial.puzzles.difficulty import first_rating
from tutorial.puzzles.mining.proof import CLEARLY_WORSE, MOVE_NEEDED, feeds_partner, identity, prove
from tutorial.puzzles.named_goals import capture_points, task_for
from tutorial.puzzles.records import Record
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content.goals import sweepers
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves

Candidate = tuple[str, str, Position]  # theme, goal, position

MOST_THINGS = 6  # loose cards and houses on the floor; a small phone fits this many in a row
ENDGAME_CARDS = {2: range(2, 6), 4: range(2, 4)}  # in a hand, by the number of players
REDEALS = 4  # reshuffles of each endgame, because one that needs a break is rare
FEWEST_THINGS = {
    "safe-floor": 1,
    "forced-capture": 2,
    "richest-capture": 3,
    "take-everything": 3,
    "seep": 3,
}


def mine_deal(random: Random, wanted: Collection[str]) -> list[Record]:
    """Play new deals, and return the puzzles found in them for the wanted themes.

    There is at most one for each theme, because a deal's positions resemble each other.
    """
    themes = [each for each in THEMES.values() if each.slug in wanted and not each.hidden_goals]
    setups = dict.fromkeys((each.seats, each.rules) for each in themes)
    positions = [each for setup in setups for each in _positions_of_a_deal(random, *setup)]
    found: dict[str, Record] = {}
    for position in random.sample(positions, len(positions)):
        for theme, goal, start in _candidates(position, set(wanted) - set(found), random):
            if record := proved_record(theme, goal, start):
                found[theme] = record
                break
    return list(found.values())


def proved_record(
    theme: str, goal: str, first: Position, story: str = "", excused: Collection[str] = ()
) -> Record | None:
    """Return the puzzle for this position and goal, or None if it fails its proof.

    `first` is the position before the story. Faults that are listed in `excused` are allowed.
    """
    position = write_position(first)
    task = task_for(position, goal, story)
    answers = tuple(sorted(map(write_move, right_moves(task, Run(task.start)))))
    if not answers:
        return None
    name = identity(task.start, goal)
    record = Record(name, theme, position, goal, answers, first_rating(task), story)
    return record if all(fault in excused for fault in prove(record)) else None


def from_seat_zero(position: Position) -> Position:
    """Return the position with the player to move as seat 0, and no lead or earlier seeps."""
    last = 1 if position.last is None else position.last
    return with_mover_first(replace(position, lead=0, bonus=(0, 0), last=last))


def is_endgame(position: Position) -> bool:
    """Return whether no cards remain to be dealt, and the hand's size suits an endgame puzzle."""
    return not any(position.later) and len(position.hand) in ENDGAME_CARDS[position.seats]


def without_piles_or_stock(position: Position) -> Position:
    """Return the position without its piles and undealt cards, which a one-move puzzle hides."""
    return replace(position, later=((),) * position.seats, taken=((), ()), last=None)


def _positions_of_a_deal(random: Random, seats: int, rules: Rules) -> Iterator[Position]:
    """Have the bots play a deal, and yield its positions whose floor could suit a puzzle.

    The bots play under `forced:card`, which allows more throws and so leaves fuller floors.
    """
    for step in bots_deal(random, seats, replace(rules, forced="card")).steps:
        if not step.before.bidding and 0 < len(step.before.things) <= MOST_THINGS:
            yield from_seat_zero(replace(step.before, rules=rules))


def _candidates(position: Position, wanted: set[str], random: Random) -> Iterator[Candidate]:
    """Yield the puzzles, not yet proved, that the position or a variant of it might make."""
    setup = position.seats, position.rules
    wanted = {theme for theme in wanted if (THEMES[theme].seats, THEMES[theme].rules) == setup}
    if is_endgame(position):
        for each in (position, *(_redealt(position, random) for _ in range(REDEALS))):
            yield from (found for found in _endgames(each, wanted) if found[0] in wanted)
    if position.seats == 2 and len(position.hand) > 2 and _is_promising(position, wanted):
        for each in map(without_piles_or_stock, (position, _redealt(position, random))):
            for start in (each, *_with_one_capture(each)):
                yield from (found for found in _single_moves(start, wanted) if found[0] in wanted)


def _redealt(position: Position, random: Random) -> Position:
    """Return the position with its unplayed cards shuffled and dealt again.

    A player keeps any card that the bid, or a house that they own, shows them to have.
    """
    seats = range(position.seats)
    shown = [{house.value for house in position.houses if seat in house.owners} for seat in seats]
    shown[0].add(position.opening_bid or 0)
    kept = [pick(hand, tuple(values)) for hand, values in zip(position.hands, shown, strict=True)]
    free = without(sum(position.hands + position.later, ()), sum(kept, ()))
    cards = iter(random.sample(free, len(free)))
    hands = tuple(
        in_order((*own, *islice(cards, len(hand) - len(own))))
        for hand, own in zip(position.hands, kept, strict=True)
    )
    later = tuple(tuple(islice(cards, len(waiting))) for waiting in position.later)
    return replace(position, hands=hands, later=later)


def _is_promising(position: Position, wanted: set[str]) -> bool:
    """Return whether the position passes a quick test for any wanted one-move theme."""
    if position.bid:
        return "opening" in wanted
    fewest = [things for theme, things in FEWEST_THINGS.items() if theme in wanted]
    return len(position.things) >= min(fewest, default=MOST_THINGS + 1)


def _with_one_capture(position: Position) -> Iterator[Position]:
    """Yield variants of the position in which only one card in the hand can capture.

    The hand is cut down to that card and the cards that can neither capture nor go into a house.
    """
    moves = [move for move in legal_moves(position) if isinstance(move, Take | HouseMove)]
    idle = without(position.hand, (move.card for move in moves))
    for card in dict.fromkeys(move.card for move in moves if isinstance(move, Take)):
        hand, theirs = in_order((card, *idle)), position.hands[1]
        if len(hand) > 2 and not position.bid:
            yield replace(position, hands=(hand, theirs[: len(hand)]))


def _single_moves(position: Position, wanted: set[str]) -> Iterator[Candidate]:
    """Yield the one-move puzzles that the position might make."""
    moves = legal_moves(position)
    takes = [move for move in moves if isinstance(move, Take)]
    sets = [group_into_sets(things_taken(position, move), move.card.value) for move in takes]
    sweeps = can_clear(position)
    if position.bid:
        if len(moves) <= 2:
            yield "opening", "legal", position
    elif sweeps:
        if len(position.things) > 2:
            yield "seep", "seep", position
    elif len(moves) == len(takes) == 1 and any(len(each) > 1 for each in sets[0]):
        # A capture of equal cards alone would be too easy, so some set must be a sum.
        yield "take-everything" if len(sets[0]) > 1 else "forced-capture", "legal", position
    else:
        if "richest-capture" in wanted and len(takes) > 1 and _richest_is_safe(position, takes):
            yield "richest-capture", "richest", position
        if "safe-floor" in wanted and (punishing := with_every_sweeper(position)):
            yield "safe-floor", "safe", punishing


def _richest_is_safe(position: Position, takes: list[Take]) -> bool:
    """Return whether a lesser capture also scores, and no best capture risks a seep.

    A puzzle must not reward a move that gives a seep away.
    """
    totals = capture_points(position)
    richest = [move for move in takes if apply(position, move).points == totals[0]]
    tempting = len(totals) > 1 and totals[1] > 0
    return tempting and not any(sweepers(apply(position, m).position, 0) for m in richest)


def with_every_sweeper(position: Position) -> Position | None:
    """Return the position with the opponent holding a card to sweep after each unsafe move.

    Returns None if no move is unsafe, or if the opponent's hand is too small for those cards.
    """
    dangers = [sweepers(apply(position, move).position, 0) for move in legal_moves(position)]
    needed = tuple(dict.fromkeys(danger[-1] for danger in dangers if danger))
    theirs = position.hands[1]
    if not needed or len(needed) > len(theirs):
        return None
    hand = in_order((needed + without(theirs, needed))[: len(theirs)])
    return replace(position, hands=(position.hand, hand))


def _endgames(position: Position, wanted: set[str]) -> Iterator[Candidate]:
    """Yield the endgame puzzles that the position might make.

    One run of the solver rules most positions out here, before the slower proof.
    """
    moves = legal_moves(position)
    kinds = {type(move) for move in moves if not cements_without_value(position, move)}
    possible = {
        "endgame",
        "thirty",
        *(theme for theme, kind in MOVE_NEEDED.items() if kind in kinds),
    }
    if position.rules.scoring.needed(sukki_count(position, 0)):
        possible.add("sukki")
    if position.seats == 4:
        can_feed = any(feeds_partner(position, move) for move in moves)
        possible = {"partners", "feeding"} if can_feed else {"partners"}
    sweeps = can_clear(position)
    if len(moves) < 3 or sweeps or not wanted & possible:
        return
    worths = solve(position)
    best = max(worths.values())
    if 0 < 2 * sum(worth > -SUKKI for worth in worths.values()) < len(worths):
        yield "sukki", "escape", position
    close = [move for move, worth in worths.items() if worth > best - CLEARLY_WORSE]
    if 2 * len(close) < len(worths) and all(worths[move] == best for move in close):
        for theme, kind in MOVE_NEEDED.items():
            if all(type(move) is kind for move in close):
                yield theme, "best", position
        if all(feeds_partner(position, move) for move in close):
            yield "feeding", "best", position
        yield "thirty", "best", position
        yield "endgame" if position.seats == 2 else "partners", "best", position
