"""The review's list of every move, with a note on those that the coach has something to say of."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.seeps import SeepCause
from game.wording.events import describe
from tutorial.review.costs import cost_of
from tutorial.review.judging import Review, ReviewedMove


@dataclass(frozen=True, slots=True)
class ListedMove:
    number: int
    played: str
    is_own: bool
    notes: list[str]


def list_moves(review: Review) -> list[ListedMove]:
    """Return all the deal's moves in order, the other players' included."""
    pov = review.pov
    return [
        ListedMove(
            index + 1,
            describe(step, pov.seat),
            step.seat == pov.seat,
            _notes(review, review.moves[index]) if index in review.moves else [],
        )
        for index, step in enumerate(pov.steps)
    ]


def _notes(review: Review, move: ReviewedMove) -> list[str]:
    notes = [_("You used a hint for this move.")] if review.was_hinted(move) else []
    if move.mistake:
        notes += [_("*A mistake.*"), cost_of(move.judgement)]
    elif move in review.praised:
        notes.append(_("*A good move.*"))
    if cause := review.seeps.get(move.index):
        notes.append(_about_the_seep(cause))
    return notes


def _about_the_seep(cause: SeepCause) -> str:
    """Say why a seep followed a move."""
    return {
        SeepCause.MISTAKE: _("A seep followed."),
        SeepCause.RISK: _(
            "*A risk:* a seep followed. Another move was safe from a seep, but was not clearly "
            "better."
        ),
        SeepCause.NO_SAFE_MOVE: _("*No safe move:* a seep followed, but every move risked one."),
        SeepCause.AFTER_A_MISTAKE: _(
            "A seep followed. Your move before was a mistake, and then you had no safe move."
        ),
        SeepCause.BAD_LUCK: _(
            "*Bad luck:* a seep followed. It was unlikely, and you had nothing clearly better."
        ),
    }[cause]
