"""Building a hint, which has three steps: the idea, the card to play, and the whole move."""

from game.coach.advice import Advice
from game.coach.reasons import Reason
from game.engine.moves import Move
from game.engine.position import Position
from game.table.feedback import Button, Feedback, Line, say
from game.table.selection import Selection
from game.wording.advice import instruct, point_to_card, things_moved
from game.wording.coaching import justify
from game.wording.ideas import topic_of

HINT_STEPS = 3


def hint_at(step: int, position: Position, move: Move, idea: str) -> Feedback:
    """Return one step of the hint for a move. Steps are numbered from 1 to `HINT_STEPS`."""
    if step == 1:
        return say(Line(idea, "hint"))
    if step < HINT_STEPS:
        return Feedback((Line(point_to_card(move), "hint"),), things_moved(position, move)[:1])
    return _whole_move_hint(position, move, Line(instruct(position, move), "hint"))


def reasoned_hint(
    position: Position, advice: Advice, reason: Reason | None, show_me: Button | None
) -> Feedback:
    """Return a hint's last step: the advised move, why it is good, and any "Show me" button."""
    text = f"{instruct(position, advice.move)} {justify(advice, reason)}"
    line = Line(text, "hint", choices=(show_me,) if show_me else (), topic=topic_of(reason))
    return _whole_move_hint(position, advice.move, line)


def _whole_move_hint(position: Position, move: Move, line: Line) -> Feedback:
    """Return feedback that shows the line, with all of the move's cards highlighted and picked."""
    return Feedback((line,), things_moved(position, move), Selection.of(move))
