"""On-screen celebrations, which moments.js shows with animation, sound and a line of text."""

from typing import Literal, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class Moment(NamedTuple):
    """One celebration. `kind` chooses its animation and sound."""

    kind: Literal["seep", "their-seep", "escape", "win", "lesson", "streak"]
    title: str
    note: str = ""


def seep(bonus: int, *, ours: bool) -> Moment:
    if ours:
        note = ngettext(
            "A seep! You get %(bonus)s point.", "A seep! You get %(bonus)s points.", bonus
        )
    else:
        note = ngettext(
            "A seep. The other side gets %(bonus)s point.",
            "A seep. The other side gets %(bonus)s points.",
            bonus,
        )
    return Moment("seep" if ours else "their-seep", _("Seep!"), note % {"bonus": bonus})


def sukki_escaped() -> Moment:
    return Moment("escape", _("Safe!"), _("You cannot be sukki in this deal."))


def won(*, baazi: bool) -> Moment:
    return Moment(
        "win", _("Shabash!"), _("You win the baazi.") if baazi else _("You win the deal.")
    )


def lesson_finished() -> Moment:
    return Moment("lesson", _("Shabash!"), _("You have finished this lesson."))


def days_in_a_row(days: int) -> Moment:
    note = _("You have practised %(days)s days in a row.")
    return Moment("streak", str(days), note % {"days": days})


def right_in_a_row(puzzles: int) -> Moment:
    note = _("You have solved %(puzzles)s puzzles in a row, each at the first try.")
    return Moment("streak", str(puzzles), note % {"puzzles": puzzles})
