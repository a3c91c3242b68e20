"""Show an exercise's story, the moves that lead up to it, one a page so that nothing is timed."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from game.engine.cards import KING, Cards
from game.table.beats import beats_of
from game.table.feedback import Button, Line, offer, say
from game.table.pages import is_htmx
from game.table.table import Shows, Table
from game.wording.events import describe
from tutorial.tasks.content.task import Exercise
from tutorial.tasks.pages.bookmark import Bookmark


def story_table(request: HttpRequest, exercise: Exercise, place: Bookmark, shows: Shows) -> Table:
    """Return the table after as many of the story's moves as `?move=` says.

    Raises Http404 if the story has no such move.
    """
    count = len(exercise.told.steps)
    number = {str(each): each for each in range(count + 1)}.get(request.GET.get("move", "0"))
    if number is None:
        raise Http404
    deal = exercise.told.before(number)
    latest = deal.steps[-1:]
    lines = [Line(describe(step, exercise.seat), "move") for step in latest]
    lines += [
        Line(_("Move %(number)s of %(count)s.") % {"number": number, "count": count}, "aside")
        if latest
        else Line(str(exercise.watch_for) or _("First, watch what is played."))
    ]
    onward = Button(_("Next"), href=place.address(request.path, move=number + 1), in_place=True)
    if number == count:
        onward = Button(_("Now you try"), href=replace(place, watched=1).address(request.path))
    return Table(
        deal.view(exercise.seat),
        say(*lines) + offer(onward),
        shows=shows,
        beats=beats_of(latest, exercise.seat),
        new_beats=len(latest) if is_htmx(request) else 0,
    )


def story_context(path: str, exercise: Exercise, place: Bookmark) -> dict[str, Any]:
    """Return the template context that lets the learner look back at the story.

    This is a list of the moves and cards seen, if the exercise offers one. Otherwise it is a link
    to watch the story again, which counts as help.
    """
    if exercise.lists_seen:
        moves = [describe(step, exercise.seat) for step in exercise.told.steps]
        return {"seen": {"moves": moves, "by_value": _by_value(exercise.known.seen)}}
    again = Bookmark(helped=1, via=place.via).address(path)
    return {"watch_again": again} if exercise.story else {}


def _by_value(cards: Cards) -> list[Cards]:
    groups = (tuple(card for card in cards if card.value == value) for value in range(1, KING + 1))
    return [group for group in groups if group]
