"""An exercise's cards and scores as labelled lists, for laying it out with a real pack."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.position import Position
from game.table.table import Table
from game.wording.marks import marks
from game.wording.names import house_name
from game.wording.seats import role_of
from tutorial.tasks.content.quiz import Quiz, TapCards
from tutorial.tasks.content.task import Exercise, Task

Item = tuple[str, str]  # a label, and the cards or the number that it labels


def layout_of(table: Table, quiz: Quiz | None) -> Iterator[Item]:
    """Yield everything that the learner can see, and nothing that is hidden from them."""
    if quiz and not quiz.board:
        yield from ((group.label, marks(group.cards)) for group in quiz.groups)
        if isinstance(quiz, TapCards):
            yield _("Cards to choose from"), marks(quiz.options)
        return
    view = table.view
    yield _("Your hand"), marks(view.hand) or "–"
    yield _("Floor"), marks(view.floor) or _face_down(view.face_down)
    for shown in table.houses:
        owners = " + ".join(role.owning for role in shown.owners)
        yield f"{house_name(shown.house.value)} ({shown.kind}, {owners})", marks(shown.house.cards)
    for other in table.others:
        yield other.role.label, marks(other.cards) or _face_down(other.count)


def floor_after_the_bid(exercise: Exercise) -> Iterator[Item]:
    """Yield the face-down floor if the task goes on after its bid, as paper cannot turn it up."""
    if isinstance(exercise, Task) and exercise.start.bidding and exercise.turns > 1:
        yield _("The floor, once you have bid"), marks(exercise.start.floor)


def hidden_hands(position: Position, seat: int) -> Iterator[Item]:
    """Yield the other players' hands, which the teacher needs in order to play their replies."""
    for other, hand in enumerate(position.hands):
        if other != seat and hand:
            yield role_of(other, seat, position.seats).label, marks(hand)


def numbers_of(table: Table, quiz: Quiz | None) -> Iterator[Item]:
    """Yield a question's facts, or those of a task's scores that its page shows and are not 0."""
    if quiz:
        yield from ((label, str(number)) for label, number in quiz.facts)
        return
    view, sides = table.view, (table.yours, table.theirs)
    if table.showing["points"] and any(side.tally.total for side in sides):
        yield _("Points so far"), ", ".join(f"{side.name} {side.tally.total}" for side in sides)
        if table.showing["sukki"] and view.needed:
            yield _("Sukki"), _("need %(points)s more") % {"points": view.needed}
    if table.showing["lead"] and view.own_lead:
        yield _("Baazi"), table.lead_before


def _face_down(count: int) -> str:
    sentence = ngettext("%(count)s card, face down", "%(count)s cards, face down", count)
    return sentence % {"count": count} if count else "–"
