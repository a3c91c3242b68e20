"""The coach's help during a game: hints, warnings and the counting aid."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from game.bots import rate_moves_quickly
from game.coach.advice import Ratings, best_move
from game.coach.effects import unseen_of
from game.coach.lines import TwoLines
from game.coach.reasons import reason_for
from game.coach.warnings import danger_in
from game.engine import write_move
from game.engine.cards import KING
from game.engine.moves import Move
from game.engine.view import View
from game.jobs.client import NotReadyError
from game.jobs.thinking import lines_for, ratings_for
from game.play.stored.point_of_view import PointOfView
from game.players.limits import OverLimitError
from game.table.commands import PLAY_ANYWAY, Do, Press
from game.table.feedback import Button, Feedback, Line, say
from game.table.hints import COACHS_STEPS, reasoned_hint
from game.wording.marks import marks, rank_mark
from game.wording.reasons import look_for
from game.wording.warnings import warn


@dataclass(frozen=True, slots=True)
class Unseen:
    """The counting aid's data: the unseen scoring cards, and how many of each value are unseen."""

    scoring: str
    by_value: list[tuple[str, int]]


def hint_for(pov: PointOfView, step: int) -> Feedback:
    """Return one step of the hint for the player's move. Raises NotReadyError or OverLimitError."""
    ratings = _ratings(pov)
    move = best_move(pov.view, ratings, as_taught=pov.is_lesson)
    reason = reason_for(pov.view, move, ratings)
    if step < COACHS_STEPS:
        return say(Line(look_for(reason), "hint"))
    return reasoned_hint(pov.position, move, reason, _show_me())


def warning_before(pov: PointOfView, move: Move, press: Press) -> Feedback:
    """Return the coach's warning against a move, or empty feedback if there is none.

    It uses a short search, so as not to delay the move. After a hint it uses the hint's ratings, so
    that the two agree, and gives no warning if those are not ready.
    """
    hinted = pov.has_hint or bool(press.hints)
    rate = partial(_ratings, pov) if hinted else lambda: rate_moves_quickly(pov.view, pov.witnessed)
    with suppress(NotReadyError, OverLimitError):
        if danger := danger_in(pov.view, move, rate, as_taught=pov.is_lesson, in_full=hinted):
            choices = (Button(_("Play anyway"), PLAY_ANYWAY, quiet=True), _show_me())
            return Feedback((Line(warn(danger), "hint", choices=choices),), selection=press.picked)
    return Feedback()


def lines_to_show(pov: PointOfView, warned: str) -> TwoLines | None:
    """Return the lines after the advised move and after the `warned` one, or else a tempting one.

    Return None if there is no worse move to compare with. Raises NotReadyError and OverLimitError.
    """
    ratings = _ratings(pov)
    better = best_move(pov.view, ratings, as_taught=pov.is_lesson)
    worse = next((move for move in ratings if write_move(move) == warned), None)
    worse = worse or reason_for(pov.view, better, ratings).rival
    if worse is None or ratings[worse] >= ratings[better]:
        return None
    return lines_for(pov.player, pov.view, pov.witnessed, better, worse)


def count_unseen(view: View) -> Unseen:
    """Return the counting aid for the cards that the player has not seen."""
    return Unseen(
        scoring=marks(card for card in view.unseen if view.rules.card_points(card)),
        by_value=[(rank_mark(value), unseen_of(view, value)) for value in range(1, KING + 1)],
    )


def _ratings(pov: PointOfView) -> Ratings:
    return ratings_for(pov.player, pov.view, pov.witnessed)


def _show_me() -> Button:
    return Button(_("Show me"), Do.SHOW_ME, quiet=True)
