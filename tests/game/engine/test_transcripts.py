"""Whole deals kept as text. After a change to the rules, rewrite them and read the diff:

python -m tests.game.engine.test_transcripts
"""

from pathlib import Path

import pytest

from game.engine import deal_result, play, read_move, read_position, write_move, write_position
from game.engine.events import NextHandTakenUp, Swept
from game.engine.notation.typed import write_cards

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


def transcribe(start, moves):
    lines, position = [write_position(start), ""], start
    for move in moves:
        step = play(position, move)
        position = step.position
        houses = [f"#{house.value}{'*' * house.cemented}" for house in position.houses]
        notes = [f"seep +{event.bonus}" for event in step.events if isinstance(event, Swept)]
        notes += ["(second hand)"] * (NextHandTakenUp() in step.events)
        floor = " ".join(filter(None, [write_cards(position.floor), *houses, *notes]))
        lines.append(f"{step.seat}: {write_move(step.move):28} | {floor}".rstrip())
    return "\n".join([*lines, "", write_position(position), str(deal_result(position)), ""])


def played_again(text):
    start, moves, _ = text.split("\n\n")
    moves = [read_move(line[3:].split("|")[0]) for line in moves.splitlines()]
    return transcribe(read_position(start), moves)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_whole_deal_plays_as_recorded(path):
    text = path.read_text(encoding="utf-8")
    assert played_again(text) == text


if __name__ == "__main__":
    for path in TRANSCRIPTS:
        path.write_text(played_again(path.read_text(encoding="utf-8")), encoding="utf-8")
