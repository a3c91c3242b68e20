"""What the review says of a move, and of the whole deal."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach.facts import Fact, LeavesSeep, Sweeps, Throws, facts_of
from game.coach.warnings import BIG_SPADE
from game.engine.moves import Bid, Break, Build, Cement
from game.engine.position import side_of
from game.wording.advice import instruct
from game.wording.coaching import state
from game.wording.events import describe
from tutorial.lessons.course import LESSONS
from tutorial.lessons.lesson import Lesson
from tutorial.review.judging import Review, Reviewed
from tutorial.tasks.content import endgames


@dataclass(frozen=True, slots=True)
class Correction:
    number: int
    played: str
    worth: str
    better: str
    lesson: Lesson


def correction(move: Reviewed) -> Correction:
    judgement = move.judgement
    played, better = (facts_of(move.view, each) for each in (move.step.move, judgement.better))
    shared = {type(fact) for fact in better if _is_flaw(fact)}
    flaws = [fact for fact in played if _is_flaw(fact) and type(fact) not in shared]
    if judgement.sukki:
        worth = _("After it you could be made sukki.")
    else:
        worth = _("It cost about %(points)s points.") % {"points": judgement.cost}
    advice = [instruct(move.step.before, judgement.better), *map(state, better)]
    return Correction(
        number=move.number,
        played=describe(move.step, move.step.seat),
        worth=" ".join([*map(state, flaws), worth]),
        better=_("*Better:* %(advice)s") % {"advice": " ".join(advice)},
        lesson=_lesson(move, flaws, better),
    )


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
    told = [_("Sound moves, by what you could know at the time: %(sound)s of %(all)s.") % counts]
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
        told.append(_("In this deal, only moves that keep to the lessons count as better."))
    return told


def _is_flaw(fact: Fact) -> bool:
    return isinstance(fact, LeavesSeep) or (isinstance(fact, Throws) and fact.points_at_risk > 0)


def _lesson(move: Reviewed, flaws: list[Fact], better: tuple[Fact, ...]) -> Lesson:
    by_kind = {Bid: "deal-and-bid", Build: "building", Cement: "cementing", Break: "breaking"}
    thrown = max((fact.points for fact in flaws if isinstance(fact, Throws)), default=0)
    if move.judgement.sukki:
        slug = "scoring"
    elif any(isinstance(fact, Sweeps) for fact in better):
        slug = "seep"
    elif any(isinstance(fact, LeavesSeep) for fact in flaws):
        slug = "safe-floors"
    elif thrown:
        slug = "guarding-spades" if thrown >= BIG_SPADE else "throwing"
    elif isinstance(move.step.move, Cement | Build) and type(move.judgement.better) not in by_kind:
        slug = "guarding-spades"
    else:
        slug = by_kind.get(type(move.judgement.better), "counting")
    return next(lesson for lesson in LESSONS if lesson.slug == slug)
