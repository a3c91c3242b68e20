"""A hint comes in three steps: the idea, the card, the whole move."""

from game.engine.moves import Move
from game.engine.position import Position
from game.table.feedback import Button, Feedback, Line, say
from game.table.selection import Selection
from game.wording.advice import instruct, point_to_card, things_moved

HINT_STEPS = 3


def hint_at(
    step: int,
    position: Position,
    move: Move,
    idea: str,
    reason: str = "",
    choices: tuple[Button, ...] = (),
) -> Feedback:
    things = things_moved(position, move)
    if step == 1:
        return say(Line(idea, "hint"))
    if step < HINT_STEPS:
        return Feedback((Line(point_to_card(move), "hint"),), things[:1])
    whole = Line(f"{instruct(position, move)} {reason}".strip(), "hint", choices=choices)
    return Feedback((whole,), things, Selection.of(move))
