"""What the review says of a move, and of the whole deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach.reasons import Reason
from game.engine import deal_result
from game.engine.position import side_of
from game.table.showing import TwoLines
from game.wording.advice import instruct
from game.wording.events import describe
from game.wording.ideas import Topic, topic_of
from game.wording.reasons import explain
from tutorial.review.costs import BEYOND_POINTS, cost_of, roughly
from tutorial.review.judging import Review, Reviewed
from tutorial.tasks.content import endgames


@dataclass(frozen=True, slots=True)
class Comment:
    """On a mistake, or on one of the best moves."""

    number: int
    played: str
    worth: str = ""
    better: str = ""
    why: str = ""
    lines: str = ""  # the address that shows it
    topic: Topic | None = None


def comment(move: Reviewed, reason: Reason | None, back: str) -> Comment:
    told = Comment(move.number, describe(move.step, move.step.seat))
    if move.mistake:
        better = instruct(move.step.before, move.judgement.better)
        better = _("*Better:* %(advice)s") % {"advice": better}
        told = replace(told, worth=cost_of(move.judgement, reason), better=better)
    if reason is None:
        return told
    lines = TwoLines.of(reason, back)
    return replace(
        told,
        why=explain(reason),
        lines=lines.address("worse" if move.mistake else "better"),
        topic=topic_of(reason),
    )


def to_practise(mistakes: Sequence[Reviewed], comments: Sequence[Comment]) -> Topic | None:
    """The idea that those mistakes lost most by."""
    lost: Counter[Topic] = Counter()
    for move, told in zip(mistakes, comments, strict=True):
        if told.topic:
            lost[told.topic] += move.judgement.cost
    return max(lost, key=lost.__getitem__, default=None)


def acquittal(move: Reviewed) -> str:
    if move.seep_followed:
        return _("A seep followed, but by what you could know, no move was clearly better.")
    if move.judgement.cost:
        return _("Close to the best: the difference is too small to be sure of.")
    return _("No move was clearly better.")


def summary(review: Review) -> list[str]:
    """Mistakes and bad luck, told apart."""
    if not review.own:
        return [_("You made no move in this deal, so there is nothing to check.")]
    mistakes, moves = review.mistakes, review.moves.values()
    counts = {"sound": len(moves) - len(mistakes), "all": len(moves)}
    told = [_("Good moves, by what you could know at the time: %(sound)s of %(all)s.") % counts]
    given = [str(move.number) for move in moves if move.seep_followed and move.mistake]
    unlucky = [str(move.number) for move in moves if move.seep_followed and not move.mistake]
    if given:
        sentence = ngettext(
            "*Mistake:* a seep followed move %(moves)s, where you had a better move.",
            "*Mistakes:* seeps followed moves %(moves)s, where you had better ones.",
            len(given),
        )
        told.append(sentence % {"moves": ", ".join(given)})
    if unlucky:
        sentence = ngettext(
            "*Bad luck:* a seep followed move %(moves)s, but you had nothing clearly better.",
            "*Bad luck:* seeps followed moves %(moves)s, but you had nothing clearly better.",
            len(unlucky),
        )
        told.append(sentence % {"moves": ", ".join(unlucky)})
    final = review.pov.position
    if not mistakes and final.over and endgames.worth(final, side_of(review.pov.seat)) < 0:
        told.append(_("You lost this deal, but none of your moves was a clear mistake."))
    if review.pov.is_lesson:
        told.append(_("In this deal, only moves that follow the lessons count as better."))
    return told


def cards_and_play(review: Review) -> list[tuple[str, int]]:
    """The deal's result in two parts, unless a sukki has made points beside the point."""
    result, side = deal_result(review.pov.position), side_of(review.pov.seat)
    costs = [move.judgement.cost for move in review.mistakes]
    if not result or result.sukki is not None or max(costs, default=0) > BEYOND_POINTS:
        return []
    lead, lost = result.score[side] - result.score[1 - side], sum(map(roughly, costs))
    return [
        (_("The cards, and how the others played (about)"), lead + lost),
        (_("Your mistakes (about)"), -lost),
        (_("The result"), lead),
    ]
