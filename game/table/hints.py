"""Building hints. A task's has three steps, and the coach's has two."""

from game.coach.reasons import Reason
from game.engine.moves import Move
from game.engine.position import Position
from game.table.feedback import Button, Feedback, Line, say
from game.table.selection import Selection
from game.wording.advice import instruct, point_to_card, things_moved
from game.wording.reasons import explain, topic_of

HINT_STEPS = 3  # in a task: the idea, the card, and the whole move
COACHS_STEPS = 2  # in a game: what to look for, and the move with its reason


def hint_at(step: int, position: Position, move: Move, idea: str) -> Feedback:
    """Return one step of a task's hint. Steps are numbered from 1 to `HINT_STEPS`."""
    if step == 1:
        return say(Line(idea, "hint"))
    if step < HINT_STEPS:
        return Feedback((Line(point_to_card(move), "hint"),), things_moved(position, move)[:1])
    return _whole_move_hint(position, move, Line(instruct(position, move), "hint"))


def reasoned_hint(position: Position, move: Move, reason: Reason, show_me: Button) -> Feedback:
    """Return the coach's move with its reason, and `show_me` if there is a move to compare with."""
    text = f"{instruct(position, move)} {explain(reason)}"
    line = Line(text, "hint", choices=(show_me,) if reason.rival else (), topic=topic_of(reason))
    return _whole_move_hint(position, move, line)


def _whole_move_hint(position: Position, move: Move, line: Line) -> Feedback:
    """Return feedback that shows the line, with all of the move's cards highlighted and picked."""
    return Feedback((line,), things_moved(position, move), Selection.of(move))
