"""Write the review's comments on single moves, and its summary of the whole deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach.reasons import Reason
from game.coach.seeps import SeepCause
from game.engine import deal_result
from game.engine.position import side_of
from game.table.variations import TwoVariations
from game.wording.advice import instruct
from game.wording.events import describe
from game.wording.ideas import Topic, topic_of
from game.wording.reasons import explain
from tutorial.review.costs import MAX_COST_IN_POINTS, cost_of, roughly
from tutorial.review.judging import Review, ReviewedMove
from tutorial.tasks.content import endgames


@dataclass(frozen=True, slots=True)
class Comment:
    """The text that the review shows about a mistake, or about one of the best moves."""

    number: int
    played: str
    worth: str = ""  # a sentence about what the mistake cost
    better: str = ""
    why: str = ""
    lines: str = ""  # the URL that steps through the better and the worse variation
    topic: Topic | None = None


def comment(move: ReviewedMove, reason: Reason | None, back: str) -> Comment:
    """Return the comment on a move. `back` is the URL that its variations link back to."""
    told = Comment(move.number, describe(move.step, move.step.seat))
    if move.mistake:
        better = instruct(move.step.before, move.judgement.better)
        better = _("*Better:* %(advice)s") % {"advice": better}
        told = replace(told, worth=cost_of(move.judgement, reason), better=better)
    if reason is None:
        return told
    variations = TwoVariations.of(reason, back)
    return replace(
        told,
        why=explain(reason),
        lines=variations.address("worse" if move.mistake else "better"),
        topic=topic_of(reason),
    )


def to_practise(mistakes: Sequence[ReviewedMove], comments: Sequence[Comment]) -> Topic | None:
    """Return the topic in which these mistakes cost the most points in total, if any has one."""
    lost: Counter[Topic] = Counter()
    for move, told in zip(mistakes, comments, strict=True):
        if told.topic:
            lost[told.topic] += move.judgement.cost
    return max(lost, key=lost.__getitem__, default=None)


def why_not_a_mistake(move: ReviewedMove, seep: SeepCause | None = None) -> str:
    """Say why a move is not counted as a mistake. `seep` is the cause of any seep after it."""
    if seep:
        return _about_seeps(seep, [move.number])
    if move.judgement.cost:
        return _("Close to the best: the difference is too small to be sure of.")
    return _("No move was clearly better.")


def _about_seeps(cause: SeepCause, numbers: Sequence[int]) -> str:
    """Say why a seep followed each of those moves."""
    count = len(numbers)
    sentence = {
        SeepCause.MISTAKE: ngettext(
            "*Mistake:* a seep followed move %(moves)s, where you had a better move.",
            "*Mistakes:* seeps followed moves %(moves)s, where you had better ones.",
            count,
        ),
        SeepCause.RISK: ngettext(
            "*A risk:* a seep followed move %(moves)s. Another move left no seep, though it was "
            "not clearly better.",
            "*Risks:* seeps followed moves %(moves)s. Each time another move left no seep, though "
            "it was not clearly better.",
            count,
        ),
        SeepCause.NO_SAFE_MOVE: ngettext(
            "*No safe move:* a seep followed move %(moves)s, where every move risked one.",
            "*No safe move:* seeps followed moves %(moves)s, where every move risked one.",
            count,
        ),
        SeepCause.AFTER_A_MISTAKE: ngettext(
            "*After a mistake:* a seep followed move %(moves)s. Your move before it was a mistake, "
            "and then you had no safe move.",
            "*After mistakes:* seeps followed moves %(moves)s. Your move before each was a "
            "mistake, and then you had no safe move.",
            count,
        ),
        SeepCause.BAD_LUCK: ngettext(
            "*Bad luck:* a seep followed move %(moves)s. It was unlikely, and you had nothing "
            "clearly better.",
            "*Bad luck:* seeps followed moves %(moves)s. Each was unlikely, and you had nothing "
            "clearly better.",
            count,
        ),
    }[cause]
    return sentence % {"moves": ", ".join(map(str, numbers))}


def good_moves(review: Review) -> list[ReviewedMove]:
    """Return the moves made without a hint that were not mistakes or needless risks of a seep."""

    def needless_risk(move: ReviewedMove) -> bool:
        return review.seeps.get(move.index) is SeepCause.RISK and move.judgement.cost > 0

    return [move for move in review.unaided if not move.mistake and not needless_risk(move)]


def summary(review: Review) -> list[str]:
    """Say how well the deal was played, and why each of the other side's seeps came."""
    if not review.own:
        return [_("You made no move in this deal, so there is nothing to check.")]
    told, mistakes = [], review.mistakes
    if review.unaided:
        counts = {"sound": len(good_moves(review)), "all": len(review.unaided)}
        sentence = _("Good moves, by what you could know at the time: %(sound)s of %(all)s.")
        told.append(sentence % counts)
    if hinted := len(review.moves) - len(review.unaided):
        told.append(
            _("Moves made with a hint, which are not counted: %(count)s.") % {"count": hinted}
        )
    for cause in SeepCause:
        if numbers := [index + 1 for index, each in review.seeps.items() if each is cause]:
            told.append(_about_seeps(cause, numbers))
    final = review.pov.position
    if not mistakes and final.over and endgames.worth(final, side_of(review.pov.seat)) < 0:
        told.append(_("You lost this deal, but none of your moves was a clear mistake."))
    if review.pov.is_lesson:
        told.append(_("In this deal, only moves that follow the lessons count as better."))
    return told


def result_breakdown(review: Review) -> list[tuple[str, int]]:
    """Split the deal's result into the cost of the player's mistakes and everything else.

    Returns labelled rows, the last of which is the result. There are none if the deal is
    unfinished, or if a sukki or the risk of one makes the points meaningless.
    """
    result, side = deal_result(review.pov.position), side_of(review.pov.seat)
    costs = [move.judgement.cost for move in review.mistakes]
    if not result or result.sukki is not None or max(costs, default=0) > MAX_COST_IN_POINTS:
        return []
    lead, lost = result.score[side] - result.score[1 - side], sum(map(roughly, costs))
    return [
        (_("The cards, and how the others played (about)"), lead + lost),
        (_("Your mistakes (about)"), -lost),
        (_("The result"), lead),
    ]
