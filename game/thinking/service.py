"""Thinking for a player. Whatever goes to the pool counts against their limit, once."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from game.bots import choose_move, expert, glance_at_moves, rate_moves
from game.coach.advice import Advice, Ratings, advise
from game.coach.reasons import Reason, compare
from game.engine.cards import DECK
from game.engine.dealing import FIRST_CARDS
from game.engine.moves import Move
from game.engine.view import View, Witnessed
from game.players.limits import THINKING, spend
from game.players.models import Player
from game.thinking import pool

VERSION = 3  # raise it when a change to the bots or the coach would change a review
SLOW_LEVELS = ("expert",)
# Anybody can set up the hardest position there is, so such a position gets a smaller budget.
SET_UP_NODES = 30_000

History = tuple[Witnessed, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    ratings: Ratings  # each legal move's worth, in points
    version: int = VERSION


@dataclass(frozen=True, slots=True)
class _Question:
    view: View
    history: History
    most_nodes: int
    asker: Player = field(compare=False)  # an answer that is already known is free to all


def analyse(asker: Player, view: View, history: History = (), *, in_lab: bool = False) -> Analysis:
    """Rate every legal move, with one seed for all, so that a hint and the review agree.

    Raises OverLimitError and BusyError.
    """
    return _answer(_Question(view, history, _budget(view, history, in_lab=in_lab), asker))


def reason_for(
    asker: Player, view: View, history: History, better: Move, worse: Move, *, in_lab: bool = False
) -> Reason:
    """Raises OverLimitError and BusyError."""
    question = _Question(view, history, _budget(view, history, in_lab=in_lab), asker)
    return _reason(question, better, worse)


def advice_for(
    asker: Player, view: View, history: History = (), *, as_taught: bool = False
) -> tuple[Advice, Reason | None]:
    """Raises OverLimitError and BusyError."""
    advice = advise(view, analyse(asker, view, history).ratings, as_taught=as_taught)
    rival = advice.rival
    return advice, reason_for(asker, view, history, advice.move, rival) if rival else None


def glance(view: View, history: History) -> Analysis:
    """A short search in this process, for a warning, which must not hold a move up."""
    return Analysis(glance_at_moves(view, history))


def bot_move(asker: Player, level: str, view: View, history: History, seed: int) -> Move:
    """Raises OverLimitError and BusyError, for a slow level."""
    if level not in SLOW_LEVELS:
        return choose_move(level, view, history, seed)  # quicker than the trip to the pool
    spend(asker, THINKING)
    return pool.run(expert.choose, view, history, Random(seed), _budget(view, history))


def _budget(view: View, history: History, *, in_lab: bool = False) -> int:
    """The most nodes that a search may use: all of them only in a deal played from its start."""
    first = history[0].view if history else view
    from_the_start = first.face_down == first.hand_sizes[0] == FIRST_CARDS and len(
        first.hand + first.unseen
    ) == len(DECK)
    return expert.EXACT_NODES if from_the_start and not in_lab else SET_UP_NODES


@lru_cache(maxsize=200)
def _answer(question: _Question) -> Analysis:
    spend(question.asker, THINKING)
    view, history, nodes = question.view, question.history, question.most_nodes
    return Analysis(pool.run(rate_moves, view, history, most_nodes=nodes))


@lru_cache(maxsize=200)
def _reason(question: _Question, better: Move, worse: Move) -> Reason:
    spend(question.asker, THINKING)
    return pool.run(compare, question.view, question.history, better, worse, question.most_nodes)
