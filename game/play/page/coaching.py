"""The coach at the player's shoulder."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.advice import advise
from game.coach.facts import unseen_of
from game.coach.reasons import Reason
from game.coach.warnings import danger_in
from game.engine import write_move
from game.engine.cards import KING
from game.engine.moves import Move
from game.engine.view import View
from game.play.stored.point_of_view import PointOfView
from game.table.commands import Do, Press
from game.table.feedback import Button, Feedback, Line
from game.table.hints import HINT_STEPS, hint_at, reasoned_hint
from game.thinking.service import Analysis, advice_for, analyse, glance, reason_for
from game.wording.coaching import idea, warn
from game.wording.marks import marks, rank_mark


@dataclass(frozen=True, slots=True)
class Unseen:
    """The counting aid."""

    scoring: str
    by_value: list[tuple[str, int]]


def hint_for(pov: PointOfView, step: int) -> Feedback:
    if step < HINT_STEPS:
        advice = advise(pov.view, _analysis(pov, in_full=True).ratings, as_taught=pov.is_lesson)
        return hint_at(step, pov.position, advice.move, idea(advice.move, advice.facts))
    advice, reason = advice_for(pov.player, pov.view, pov.witnessed, as_taught=pov.is_lesson)
    return reasoned_hint(pov.position, advice, reason, _show_me() if reason else None)


def warning_before(pov: PointOfView, move: Move, press: Press) -> Feedback:
    """The coach's warning, if any. It only glances, unless it has a hint to agree with."""
    in_full = pov.has_hint or bool(press.hints)
    if danger := danger_in(
        pov.view,
        move,
        lambda: _analysis(pov, in_full=in_full).ratings,
        as_taught=pov.is_lesson,
        in_full=in_full,
    ):
        choices = (Button(_("Play anyway"), press.fields["action"][-1]), _show_me())
        return Feedback((Line(warn(danger), "hint", choices=choices),), selection=press.picked)
    return Feedback()


def reason_to_show(pov: PointOfView, warned: str) -> Reason | None:
    """The advised move against one that has been warned of, or else against its rival."""
    view, ratings = pov.view, _analysis(pov, in_full=True).ratings
    advice = advise(view, ratings, as_taught=pov.is_lesson)
    worse = next((move for move in ratings if write_move(move) == warned), advice.rival)
    if worse is None or ratings[worse] >= ratings[advice.move]:
        return None
    return reason_for(pov.player, view, pov.witnessed, advice.move, worse)


def count_unseen(view: View) -> Unseen:
    return Unseen(
        scoring=marks(card for card in view.unseen if view.rules.card_points(card)),
        by_value=[(rank_mark(value), unseen_of(view, value)) for value in range(1, KING + 1)],
    )


def _analysis(pov: PointOfView, *, in_full: bool) -> Analysis:
    view, history = pov.view, pov.witnessed
    return analyse(pov.player, view, history) if in_full else glance(view, history)


def _show_me() -> Button:
    return Button(_("Show me"), Do.SHOW_ME, quiet=True)
