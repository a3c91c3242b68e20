"""Reading and validating an export file. Whatever passes is safe to store and to show."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from itertools import chain
from typing import TypeVar

import msgspec
from django.utils.translation import gettext as _

from game.engine import (
    NotationError,
    legal_moves,
    play,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.deal import Deal, RefusedMoveError
from game.engine.notation.rules import read_rules
from game.engine.notation.typed import read_cards
from game.engine.position import SEAT_COUNTS
from game.engine.turn import Played
from game.play.models import CONCEDED, Baazi
from game.play.stored.actions import ending_of
from game.players.house_rules import FAMILY
from game.players.models import Path
from game.players.names import clean_name
from game.wording.notation import explain_error
from seep_site.account import schema
from seep_site.account.parts import UNREADABLE, BadFileError, damaged, split_export, wrong_value
from seep_site.account.versions import from_a_file
from tutorial.puzzles.mining.miner import is_endgame
from tutorial.puzzles.models import LONGEST_PLACE
from tutorial.puzzles.named_goals import GOALS, PLAYED_OUT, task_for
from tutorial.puzzles.themes import THEMES
from tutorial.puzzles.trainer import GAPS
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves

T = TypeVar("T")
R = TypeVar("R")

# This is CPU time, so that a busy server refuses no more files than an idle one.
MOST_SECONDS = 200
cpu_time = getattr(time, "thread_time", time.monotonic)  # in a browser there is only the clock
MOST_LOOSE_CARDS = 9  # on the floor of an imported puzzle
YEARS = range(2000, 3000)


def read_export(content: bytes) -> Iterator[schema.Record]:
    """Yield a UTF-8 file's progress, then each game and pad. Raises BadFileError at a fault."""
    deadline = cpu_time() + MOST_SECONDS
    export, games, pads = split_export(content)

    def each(name: str, items: Iterable[T], check: Callable[[T], R]) -> Iterator[R]:
        for index, item in enumerate(items):
            place = name % {"index": index}
            if cpu_time() > deadline:
                raise BadFileError(_("The file has too much in it to check at one time."))
            try:
                yield check(item)
            except NotationError as error:
                raise damaged(place, explain_error(error)) from error
            except UNREADABLE as error:
                raise damaged(place, wrong_value()) from error
            except ValueError as error:
                raise damaged(place, str(error)) from error

    checks = [
        each("settings", [export.settings], _check_settings),
        each("solved[%(index)s]", (row.at for row in export.solved), _check_dates),
        each("solver", [export.solver] if export.solver else [], _check_solver),
        each("first_tries[%(index)s]", export.first_tries, _check_try),
        each("days[%(index)s]", (row.at for row in export.days), _check_dates),
        each("own_puzzles[%(index)s]", export.own_puzzles, _check_puzzle),
    ]
    deque(chain(*checks), maxlen=0)
    export.name = clean_name(export.name)
    yield from_a_file(export)
    yield from each("games[%(index)s]", games, _read_game)
    yield from each("pads[%(index)s]", pads, _read_pad)


def _check_settings(settings: schema.Settings) -> None:
    read_rules(settings.family_rules)
    _require(bool(settings.family_rules) or settings.rule_choice != FAMILY)
    _check_dates(*settings.chosen_at.values())


def _check_dates(*timestamps: date | None) -> None:
    _require(all(timestamp.year in YEARS for timestamp in timestamps if timestamp))


def _check_solver(solver: schema.Solver) -> None:
    """Check the solver's dates, and clear its saved place in a puzzle if that is too long."""
    _check_dates(solver.changed, solver.last_solved_on)
    if solver.last_solved_on:
        _check_dates(solver.last_solved_on - timedelta(solver.streak))
    if len(solver.unfinished_place) > LONGEST_PLACE:
        solver.unfinished_place = ""


def _check_try(row: schema.FirstTry) -> None:
    _require(row.theme in THEMES)
    _check_dates(row.at, row.scheduled, row.due)
    _require(row.gap <= max(GAPS) and bool(row.scheduled or row.due or not row.gap))


def _check_puzzle(puzzle: schema.OwnPuzzle) -> None:
    """Check that a player's own puzzle is cheap to solve, and has both right and wrong moves."""
    _require(puzzle.theme in THEMES)
    _require(puzzle.goal in GOALS and puzzle.puzzle.startswith("own-"))
    start = read_position(puzzle.position)
    _require(start.turn == 0 and not start.bidding and not start.over)
    # The search has no node limit, so it gets only positions that could come from a real game.
    _require(puzzle.goal not in PLAYED_OUT or (is_endgame(start) and start.whole_deck))
    _require(len(start.floor) <= MOST_LOOSE_CARDS)
    right = right_moves(task_for(puzzle.position, puzzle.goal), Run(start))
    _require(0 < len(right) < len(legal_moves(start)))


def _read_game(text: msgspec.Raw) -> schema.Game:
    """Decode a game and replay it to check it, normalising its notation and recomputing scores."""
    game = msgspec.json.decode(text, type=schema.Game)
    _check_dates(game.started)
    outcome: str = Baazi.Outcome.IN_PLAY
    seats = read_position(game.deals[0].start).seats
    for deal in game.deals:
        _require(not outcome)
        position = read_position(deal.start)
        _require(deal.seat < position.seats == seats and not position.over)
        deal.start = write_position(position, every_switch=True)
        for hand in deal.redealt:
            read_cards(hand)
        try:
            played = Deal(position).play(map(read_move, deal.moves))
        except RefusedMoveError as refused:
            sentence = _("The move “%(move)s” is against the rules.")
            raise ValueError(sentence % {"move": deal.moves[refused.index][:40]}) from refused
        steps, position = played.steps, played.position
        deal.moves = [write_move(step.move) for step in steps]
        _check_judged(deal, steps)
        _require(len(deal.players) == (seats if game.shared else 0))
        deal.players = [schema.Sitter(clean_name(each.name), each.bot) for each in deal.players]
        _require(position.over or deal is game.deals[-1])
        ending = ending_of(position, deal.seat, game.purpose)
        outcome = Baazi(outcome=ending.outcome, winner=ending.winner).result_for(0)
        deal.own_score, deal.their_score = ending.scores
    went_on = game.shared and game.outcome == "left" and position.over
    _require(went_on or game.outcome in (outcome, Baazi.Outcome.GIVEN_UP, CONCEDED))
    _require(game.purpose != "finish" or game.occasion in Path.values)
    _require(not game.shared or game.purpose in Baazi.FROM_THE_LOBBY)
    return game


def _check_judged(deal: schema.Deal, steps: tuple[Played, ...]) -> None:
    """Check that each judged move is the player's own, judged once, and has legal alternatives."""
    own = {index: step for index, step in enumerate(steps) if step.seat == deal.seat}
    for judged in deal.judged:
        step = own.pop(judged.index, None)
        for move in map(read_move, [judged.better, *filter(None, [judged.rival])]):
            played = step and play(step.before, move)
            _require(isinstance(played, Played) and played.move == move)


def _read_pad(text: msgspec.Raw) -> schema.Pad:
    pad = msgspec.json.decode(text, type=schema.Pad)
    _check_dates(pad.started)
    read_rules(pad.rules)
    pad.names = [clean_name(name) for name in pad.names]
    _require(len(pad.names) in SEAT_COUNTS and pad.first_bidder < len(pad.names))
    return pad


def _require(sound: bool) -> None:
    """Raise ValueError, with a message for the visitor, unless the condition holds."""
    if not sound:
        raise ValueError(wrong_value())
