"""The coach at the player's shoulder."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.advice import advise
from game.coach.facts import unseen_of
from game.coach.warnings import danger_in
from game.engine.cards import KING
from game.engine.moves import Move
from game.engine.view import View
from game.play.point_of_view import PointOfView
from game.table.commands import Press
from game.table.feedback import Button, Feedback, Line
from game.table.hints import hint_at
from game.thinking.service import Analysis, analyse, glance
from game.wording.coaching import idea, reason, warn
from game.wording.marks import marks, rank_mark


@dataclass(frozen=True, slots=True)
class Unseen:
    """The counting aid."""

    scoring: str
    by_value: list[tuple[str, int]]


def hint_for(pov: PointOfView, step: int) -> Feedback:
    view = pov.view
    advice = advise(view, _analysis(pov, in_full=True).ratings, as_taught=pov.is_lesson)
    first = idea(advice.move, advice.facts)
    return hint_at(step, pov.position, advice.move, first, reason(advice))


def warning_before(pov: PointOfView, move: Move, press: Press) -> Feedback:
    """The coach's warning, if any. It only glances, unless it has a hint to agree with."""
    if danger := danger_in(
        pov.view,
        move,
        lambda: _analysis(pov, in_full=bool(press.hints)).ratings,
        as_taught=pov.is_lesson,
    ):
        anyway = Button(_("Play anyway"), press.fields["action"][-1])
        return Feedback((Line(warn(danger), "hint", choices=(anyway,)),), selection=press.picked)
    return Feedback()


def count_unseen(view: View) -> Unseen:
    return Unseen(
        scoring=marks(card for card in view.unseen if view.rules.card_points(card)),
        by_value=[(rank_mark(value), unseen_of(view, value)) for value in range(1, KING + 1)],
    )


def _analysis(pov: PointOfView, *, in_full: bool) -> Analysis:
    view, history = pov.view, pov.replayed.witnessed(pov.seat)
    return analyse(pov.player, view, history) if in_full else glance(view, history)
