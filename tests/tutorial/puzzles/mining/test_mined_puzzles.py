from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.core.management import CommandError, call_command

from game.engine import deal_result, legal_moves, read_position, write_move
from game.engine.set_up import whole_deck
from game.engine.turn import apply
from game.table.table import EVERYTHING
from game.wording.marks import plain
from tests.helpers.exercises import of_theme
from tutorial.puzzles.mining.miner import mine_deal
from tutorial.puzzles.mining.proof import identity, prove
from tutorial.puzzles.named_goals import PLAYED_OUT, task_for
from tutorial.puzzles.records import read_records, write_records
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content.task import tell
from tutorial.tasks.judging.checker import attempt, right_moves
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.task_scene import TaskScene

RECORDS = read_records()


def start_of(record):
    return tell(record.position, record.story).position


def cards_each(record):
    return len(read_position(record.position).hand)


def minimax(position):
    """Seat 0's final difference, by trying everything on the engine."""
    if result := deal_result(position):
        return {0: -1000, 1: 1000, None: result.score[0] - result.score[1]}[result.sukki]
    worths = (minimax(apply(position, move).position) for move in legal_moves(position))
    return (min if position.turn % 2 else max)(worths)


def test_there_are_enough_and_no_two_are_alike():
    counts = Counter(record.theme for record in RECORDS)
    endgames = [record for record in of_theme("endgame") if cards_each(record) >= 2]
    assert len({identity(start_of(r), r.goal) for r in RECORDS}) == len(RECORDS) >= 1000
    assert set(counts) == set(THEMES)
    assert min(counts.values()) >= 40
    assert len(endgames) >= 150
    assert sum(cards_each(record) <= 4 for record in endgames) >= 60


def test_suits_that_score_nothing_make_no_new_puzzle():
    def identity_of(floor):
        return identity(read_position(f"hands=9H/2C floor={floor}"), "seep")

    assert identity_of("4D,5H") == identity_of("4C,5D") != identity_of("4S,5H")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.long_except_every(3)
def test_a_sample_is_proved_again(theme):
    for record in Random(theme).sample(of_theme(theme), 6):
        assert list(prove(record)) == [], record.id


@pytest.mark.long
def test_the_best_moves_are_those_of_a_plain_minimax():
    small = [record for record in RECORDS if record.goal == "best" and cards_each(record) <= 4]
    for record in Random(0).sample(small, 20):
        start = read_position(record.position)
        worths = {write_move(m): minimax(apply(start, m).position) for m in legal_moves(start)}
        best = max(worths.values())
        assert {move for move in worths if worths[move] > best - 5} == set(record.answers)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"answers": ()}, "not exactly the right first moves"),
        ({"id": "other"}, "the id is not"),
        ({"theme": "breaking"}, "does not need a break"),
        ({"goal": "luck"}, "unknown"),
        ({"position": "hands=2H,9H/3C,4C floor=4D,5S", "goal": "seep"}, "a guess would do"),
        ({"position": "hands=2H,9H/3C,4C floor=KD"}, "not all 52 cards"),
        (
            {"position": "hands=2H,3H,6H/4C,5C,7C floor=2S,3S,6D,KD", "goal": "richest"},
            "nearly as rich",
        ),
    ],
)
def test_a_bad_puzzle_fails_its_proof(change, fault):
    assert any(fault in found for found in prove(replace(of_theme("building")[0], **change)))


@pytest.mark.long
def test_the_miner_repeats_itself_from_a_seed():
    found = mine_deal(Random(1), THEMES)
    assert found
    assert found == mine_deal(Random(1), THEMES)


def test_mining_adds_to_a_file_and_proving_names_what_is_wrong(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    write_records([replace(RECORDS[0], answers=("throw 2H",))], file)
    call_command("minepuzzles", file=file, deals=1)
    assert len(read_records(file)) > 1
    with pytest.raises(CommandError, match=f"^{RECORDS[0].id}: the answers[^\n]*$"):
        call_command("provepuzzles", file=file)
    file.write_text("\n{}")
    with pytest.raises(CommandError, match="line 2, is not a puzzle"):
        call_command("provepuzzles", file=file)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.long_except_in("en")
@pytest.mark.long_except_every(3)
def test_a_wrong_move_is_refuted_and_a_right_one_explained(visitor, theme, language):
    record = of_theme(theme)[-1]
    address, start = f"/{language}/puzzles/{record.id}/?watched=1", start_of(record)
    for move in legal_moves(start):
        if write_move(move) not in record.answers:
            assert visitor.open(address).play(move).page.select("#message .bad")
    task, moves = task_for(record.position, record.goal, record.story), ()
    visitor.open(address).press("hint")
    assert bool(visitor.page.select(".open-hand")) == (record.goal in PLAYED_OUT)
    while (tried := attempt(task, moves)).outcome == "open":
        moves += (right_moves(task, tried.run)[0],)
        visitor.play(moves[-1])
    assert visitor.text("#message .good")


def test_an_endgame_says_what_the_table_does_not_show():
    position = whole_deck("hands=2H,8H/3C,4C floor=8S,KD taken=JS,QS,KS/ last=1")
    assert str(task_for(position, "best").prompt) == (
        "Finish the deal. From here, score 8 points more than the other side. "
        "Your opponent took cards last."
    )


def test_an_endgames_prompt_follows_the_play():
    position = whole_deck("hands=2H,8H/3C,4C floor=8S,KD taken=JS,QS,KS/ last=1")
    scene = TaskScene(task_for(position, "best"), Bookmark(moves="take 8H 8S"))
    assert scene.feedback(EVERYTHING).lines[0].text == (
        "Finish the deal. From here, score as much as the other side. "
        "You were the last to take cards."
    )


def test_a_wrong_move_in_an_endgame_is_played_out_to_the_end():
    position = whole_deck("hands=4H,TH/4C,TC floor=4S,TD,KD taken=5S,KS/ last=1")
    scene = TaskScene(task_for(position, "escape"), Bookmark(moves="take TH TD"))
    assert [plain(line.text) for line in scene.feedback(EVERYTHING).lines][1:6] == [
        "Opponent took 4S with 4C. +4",
        "Now the other side can make you sukki, whatever you play.",
        "With the best moves, the deal would go on like this:",
        "You threw 4H.",
        "Opponent threw TC.",
    ]
