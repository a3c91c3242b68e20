"""The few moves that a review opens with, and the one thing to practise."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.habits import Why
from game.table.feedback import Feedback
from game.table.table import Table
from game.wording.advice import instruct, things_moved
from game.wording.events import describe
from game.wording.ideas import Topic
from game.wording.reasons import explain, topic_of
from tutorial.review.judging import Review, ReviewedMove

MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class KeyMoment:
    """A mistake or a good move, drawn as the table that its player saw."""

    move: ReviewedMove
    hinted: bool

    @property
    def table(self) -> Table:
        """The table before the move, with the cards of the best move marked."""
        best = self.move.judgement.better if self.move.mistake else self.move.step.move
        return Table(self.move.view, Feedback(marked=things_moved(self.move.step.before, best)))

    @property
    def played(self) -> str:
        return describe(self.move.step, self.move.step.seat)

    @property
    def better(self) -> str:
        if not self.move.mistake:
            return ""
        advice = instruct(self.move.step.before, self.move.judgement.better)
        return _("*Better:* %(advice)s") % {"advice": advice}

    @property
    def why(self) -> str:
        if self.move.judgement.sukki:
            return _("After your move you could have ended up sukki. Escape sukki first.")
        return explain(self.move.reason)

    @property
    def topic(self) -> Topic | None:
        return topic_of(self.move.reason)


def key_moments(review: Review) -> list[KeyMoment]:
    """Return the best move, if any stood out, and then the costliest mistakes.

    A mistake that only the search can explain teaches little, so the others come first. A habit
    that was broken again and again is shown once.
    """
    explained = [move for move in review.mistakes if move.judgement.sukki or topic_of(move.reason)]
    costliest: dict[Why, ReviewedMove] = {}
    for move in explained or review.mistakes[:1]:
        costliest.setdefault(move.reason.habit.why, move)
    moves = [*review.praised[:1], *costliest.values()]
    return [KeyMoment(move, review.was_hinted(move)) for move in moves[:MOST_MOMENTS]]


def to_practise(review: Review) -> Topic | None:
    """Return the habit whose neglect cost the most points, if any mistake has one."""
    lost: Counter[Topic] = Counter()
    for move in review.mistakes:
        if topic := topic_of(move.reason):
            lost[topic] += move.judgement.cost
    return max(lost, key=lost.__getitem__, default=None)
