"""Thinking for a player. Whatever goes to the pool counts against their limit, once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from threading import Lock

from django.utils.translation import gettext as _

from game.bots import choose_move, expert, glance_at_moves, rate_moves
from game.coach.advice import Advice, Ratings, advise
from game.coach.reasons import Reason, compare
from game.engine.cards import DECK
from game.engine.dealing import FIRST_CARDS
from game.engine.moves import Move
from game.engine.view import View, Witnessed
from game.players.limits import THINKING, OverLimitError, spend
from game.players.models import Player
from game.thinking import pool

VERSION = 3  # raise it when a change to the bots or the coach would change a review
SLOW_LEVELS = ("expert",)
# Anybody can set up the hardest position there is, so such a position gets a smaller budget.
SET_UP_NODES = 30_000
# Of the pool's places, for one player. A game can need three: a bot's move, a hint and the review.
MOST_AT_ONCE = 3

History = tuple[Witnessed, ...]

_places_taken: Counter[int] = Counter()  # by player
_counting = Lock()


class TooManyAtOnceError(OverLimitError):
    """The player already has their share of the pool."""

    def __init__(self) -> None:
        self.seconds = 1
        sentence = _("The computer is still thinking for you. Try again in a moment.")
        Exception.__init__(self, sentence)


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
    with _place_for(asker):
        return pool.run(expert.choose, view, history, Random(seed), _budget(view, history))


@contextmanager
def _place_for(asker: Player) -> Iterator[None]:
    """Charge the player for one piece of thinking, and count it as theirs until it ends."""
    with _counting:
        if _places_taken[asker.pk] >= MOST_AT_ONCE:
            raise TooManyAtOnceError
        _places_taken[asker.pk] += 1
    try:
        spend(asker, THINKING)
        yield
    finally:
        with _counting:
            _places_taken[asker.pk] -= 1
            if not _places_taken[asker.pk]:
                del _places_taken[asker.pk]


def _budget(view: View, history: History, *, in_lab: bool = False) -> int:
    """The most nodes that a search may use: all of them only in a deal played from its start."""
    first = history[0].view if history else view
    from_the_start = first.face_down == first.hand_sizes[0] == FIRST_CARDS and len(
        first.hand + first.unseen
    ) == len(DECK)
    return expert.EXACT_NODES if from_the_start and not in_lab else SET_UP_NODES


@lru_cache(maxsize=200)
def _answer(question: _Question) -> Analysis:
    view, history, nodes = question.view, question.history, question.most_nodes
    with _place_for(question.asker):
        return Analysis(pool.run(rate_moves, view, history, most_nodes=nodes))


@lru_cache(maxsize=200)
def _reason(question: _Question, better: Move, worse: Move) -> Reason:
    with _place_for(question.asker):
        return pool.run(
            compare, question.view, question.history, better, worse, question.most_nodes
        )
