"""A hint comes in three steps: the idea, the card, the whole move."""

from game.engine.moves import Move
from game.engine.position import Position
from game.table.form import Selection
from game.table.table import Line, Table
from game.wording.advice import instruct, point_to_card, things_moved

HINT_STEPS = 3


def add_hint(
    table: Table, step: int, position: Position, move: Move, idea: str, reason: str = ""
) -> None:
    things, text = things_moved(position, move), idea
    if step == 2:
        text, table.marked = point_to_card(move), things[:1]
    elif step == HINT_STEPS:
        text, table.marked = f"{instruct(position, move)} {reason}".strip(), things
        table.selection = Selection.of(move)
    table.lines.append(Line(text, "hint"))
